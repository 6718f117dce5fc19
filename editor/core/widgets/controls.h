#pragma once

#include <QString>

#include <functional>

class QAbstractButton;
class QDialog;
class QLabel;
class QLayout;
class QMenu;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;
class QToolButton;
class QWidget;

/// Functions that create the studio's small widgets. A `look` is a style that art/studio.qss defines; an `icon` is a
/// name in art/icons, or empty.
namespace mimica::controls {

using Callback = std::function<void()>;

/// Creates a label that shows its text literally, never as rich text.
[[nodiscard]] QLabel* label(const QString& text, const char* look = "");
/// A label() that wraps.
[[nodiscard]] QLabel* paragraph(const QString& text, const char* look = "");
[[nodiscard]] QPushButton* button(const QString& icon, const QString& text, const char* look, const Callback& onClick);
[[nodiscard]] QToolButton* tool(const QString& icon, const QString& text, const char* look, const Callback& onClick);
/// Creates a button that shows only its icon. The text is its tool tip, and its name for screen readers.
[[nodiscard]] QToolButton* iconTool(const QString& icon, const QString& text, const Callback& onClick);

/// Creates a field for several lines. A word processor's soft line break is pasted as a line break, and Tab moves the
/// focus on.
[[nodiscard]] QPlainTextEdit* textBox(const QString& text);

/// Creates a scroll area whose content fills it, and scrolls if it needs more room. The area takes no keyboard focus.
[[nodiscard]] QScrollArea* scrolling(QWidget* content = nullptr);

/// Creates the green default button, which accepts a dialog.
[[nodiscard]] QPushButton* confirm(QDialog& dialog, const QString& icon, const QString& text);
/// Creates the last row of a dialog: `remark` or empty space, then Cancel, then the `confirm` button.
[[nodiscard]] QLayout* closingRow(QDialog& dialog, QPushButton* confirm, QWidget* remark = nullptr);

/// Creates a menu for one use, which deletes itself when it closes.
[[nodiscard]] QMenu* menu(QWidget* parent);
void popUpBelow(QMenu* menu, const QWidget* anchor);

/// Escapes a user's text for a button or a menu, where `&` would otherwise mark a mnemonic.
[[nodiscard]] QString literal(QString text);
/// Escapes a user's text for a tool tip, which would otherwise read it as rich text.
[[nodiscard]] QString tip(const QString& text);

/// Sets a property that the style sheet reads, and applies the style again if the value has changed.
void restyle(QWidget* widget, const char* property, bool value);

} // namespace mimica::controls
