#pragma once

#include <QPushButton>

namespace mimica {

/// A button that, once clicked, listens for one key.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(const QString& caption, QWidget* parent = nullptr);

    /// Sets the text that the button shows while it is not listening.
    void setCaption(const QString& caption);

Q_SIGNALS:
    /// `key` is one of keyNames.
    void heard(const std::string& key);

protected:
    bool event(QEvent* event) override;

private:
    void showState();

    QString mCaption;
};

} // namespace mimica
