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

/// The studio's small widgets. A `look` is one that art/studio.qss knows; an `icon` is a name in art/icons, or empty.
namespace mimica::controls {

using Callback = std::function<void()>;

/// Shows its text as it is, never as rich text.
[[nodiscard]] QLabel* label(const QString& text, const char* look = "");
/// A label() that wraps.
[[nodiscard]] QLabel* paragraph(const QString& text, const char* look = "");
[[nodiscard]] QPushButton* button(const QString& icon, const QString& text, const char* look, const Callback& onClick);
[[nodiscard]] QToolButton* tool(const QString& icon, const QString& text, const char* look, const Callback& onClick);
/// Shows only its icon; the text is its tool tip, and its name for screen readers.
[[nodiscard]] QToolButton* iconTool(const QString& icon, const QString& text, const Callback& onClick);

/// A field for several lines. A word processor's soft line break, once pasted, is a line break. Tab leaves it.
[[nodiscard]] QPlainTextEdit* textBox(const QString& text);

/// An area as large as it has room to be, which scrolls where its content needs more. The keyboard passes it by.
[[nodiscard]] QScrollArea* scrolling(QWidget* content = nullptr);

/// The green button that accepts a dialog, also at Enter.
[[nodiscard]] QPushButton* confirm(QDialog& dialog, const QString& icon, const QString& text);
/// The last row of a dialog: room for a remark, Cancel, and that button.
[[nodiscard]] QLayout* closingRow(QDialog& dialog, QPushButton* confirm, QWidget* remark = nullptr);

/// A menu for one use, which deletes itself.
[[nodiscard]] QMenu* menu(QWidget* parent);
void popUpBelow(QMenu* menu, const QWidget* anchor);

/// A user's text, for a button or menu, where `&` would otherwise vanish.
[[nodiscard]] QString literal(QString text);
/// A user's text, for a tool tip, which would otherwise read it as rich text.
[[nodiscard]] QString tip(const QString& text);

/// Sets a property that the style sheet reads.
void restyle(QWidget* widget, const char* property, bool value);

} // namespace mimica::controls
