#pragma once

#include <QWidget>

class QLineEdit;

namespace mimica {

/// The folder of hand-ins, typed or chosen. It starts as the one that was last remembered on this computer.
class FolderField : public QWidget {
    Q_OBJECT

public:
    explicit FolderField(QWidget* parent = nullptr);

    [[nodiscard]] QString path() const;
    void remember() const;

Q_SIGNALS:
    void chosen();

private:
    void browse();

    QLineEdit* mPath;
};

} // namespace mimica
