#include "editor/core/fields/template_field.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>

namespace mimica {

TemplateField::TemplateField(const Project& project, Id ownerClass, QWidget* parent) : QLineEdit(parent) {
    for (const Variable& variable : project.variables) {
        addName(QString::fromStdString(variable.name));
    }
    for (const CharacterClass* type : project.ancestry(ownerClass)) {
        for (const Variable& attribute : type->attributes) {
            addName(QString::fromStdString(attribute.name));
        }
    }
    setAccessibleName(tr("Text"));
    QAction* button = addAction(theme::icon("values"), TrailingPosition);
    button->setText(tr("Put in a value"));
    connect(button, &QAction::triggered, this, &TemplateField::offerValues);
}

void TemplateField::addName(const QString& name) {
    if (!mNames.contains(name)) {
        mNames << name;
    }
}

void TemplateField::offerValues() {
    QMenu* menu = controls::menu(this);
    for (const QString& name : mNames) {
        menu->addAction(controls::literal(name), this, [this, name] {
            setFocus();
            // A value is a word of its own, also after "Hello!".
            const int start = hasSelectedText() ? selectionStart() : cursorPosition();
            insert((start > 0 && !text().at(start - 1).isSpace() ? " {" : "{") + name + "}");
        });
    }
    if (mNames.isEmpty()) {
        menu->addAction(tr("There are no values yet. Make one with Values, under the stage."))->setEnabled(false);
    }
    controls::popUpBelow(menu, this);
}

void TemplateField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down) {
        offerValues();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace mimica
