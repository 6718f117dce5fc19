#pragma once

#include <QPushButton>

namespace mimica {

/// A button that, once clicked, listens for one key.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(const QString& caption, QWidget* parent = nullptr);

    /// What it says while it is not listening.
    void setCaption(const QString& caption);

Q_SIGNALS:
    /// One of keyNames.
    void heard(const std::string& key);

protected:
    bool event(QEvent* event) override;

private:
    void showState();

    QString mCaption;
};

} // namespace mimica
