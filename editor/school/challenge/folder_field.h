#pragma once

#include <QWidget>

class QLineEdit;

namespace mimica {

/// A field for typing or choosing the folder of hand-ins. It starts with the folder last saved by remember().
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
