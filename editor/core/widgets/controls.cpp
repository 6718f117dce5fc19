#include "editor/core/widgets/controls.h"

#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

namespace mimica::controls {
namespace {

class TextBox : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* source) override {
        insertPlainText(source->text().replace('\v', '\n').replace('\f', '\n'));
    }
};

void setUpButton(QAbstractButton* button, const QString& icon, const QString& text, const char* look,
                 const Callback& onClick) {
    if (!icon.isEmpty()) {
        button->setIcon(theme::icon(icon));
        button->setIconSize({18, 18});
    }
    button->setText(literal(text));
    button->setProperty("look", look);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    if (onClick) {
        QObject::connect(button, &QAbstractButton::clicked, button, onClick);
    }
}

} // namespace

QLabel* label(const QString& text, const char* look) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("look", look);
    return made;
}

QLabel* paragraph(const QString& text, const char* look) {
    QLabel* made = label(text, look);
    made->setWordWrap(true);
    // A long name must not widen its pane.
    made->setMinimumWidth(1);
    return made;
}

QPushButton* button(const QString& icon, const QString& text, const char* look, const Callback& onClick) {
    auto* made = new QPushButton;
    setUpButton(made, icon, text, look, onClick);
    made->setAutoDefault(false);
    return made;
}

QToolButton* tool(const QString& icon, const QString& text, const char* look, const Callback& onClick) {
    auto* made = new QToolButton;
    setUpButton(made, icon, text, look, onClick);
    made->setToolButtonStyle(icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    return made;
}

QToolButton* iconTool(const QString& icon, const QString& text, const Callback& onClick) {
    QToolButton* made = tool(icon, text, "bare", onClick);
    made->setToolButtonStyle(Qt::ToolButtonIconOnly);
    made->setToolTip(tip(text));
    return made;
}

QPlainTextEdit* textBox(const QString& text) {
    auto* box = new TextBox;
    box->setPlainText(text);
    box->setTabChangesFocus(true);
    return box;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QPushButton* confirm(QDialog& dialog, const QString& icon, const QString& text) {
    QPushButton* made = button(icon, text, "green", [&dialog] { dialog.accept(); });
    made->setDefault(true);
    return made;
}

QLayout* closingRow(QDialog& dialog, QPushButton* confirm, QWidget* remark) {
    auto* row = new QHBoxLayout;
    remark == nullptr ? row->addStretch() : row->addWidget(remark, 1);
    row->addWidget(
        button({}, QCoreApplication::translate("mimica::controls", "Cancel"), "", [&dialog] { dialog.reject(); }));
    row->addWidget(confirm);
    return row;
}

QMenu* menu(QWidget* parent) {
    auto* made = new QMenu(parent);
    QObject::connect(made, &QMenu::aboutToHide, made, &QObject::deleteLater);
    return made;
}

void popUpBelow(QMenu* menu, const QWidget* anchor) {
    menu->popup(anchor->mapToGlobal(anchor->rect().bottomLeft()));
}

QString literal(QString text) {
    return text.replace('&', "&&");
}

QString tip(const QString& text) {
    return "<nobr>" + text.toHtmlEscaped() + "</nobr>";
}

void restyle(QWidget* widget, const char* property, bool value) {
    if (widget->property(property).toBool() != value) {
        widget->setProperty(property, value);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace mimica::controls
