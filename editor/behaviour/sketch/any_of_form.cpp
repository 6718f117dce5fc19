#include "editor/behaviour/sketch/any_of_form.h"

#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace mimica {

AnyOfForm::AnyOfForm(const Sketch& sketch, const Clause& group, const std::function<void(const Change&)>& apply,
                     QWidget* parent)
    : Popup(parent) {
    auto* column = new QVBoxLayout(this);
    column->addWidget(controls::label(tr("Any one of the ticked ones is enough"), "phrase"));
    const Sentences words(sketch.context());
    for (const Clause& condition : sketch.branch().conditions) {
        if (condition.isGroup() || condition.who() != group.who()) {
            continue;
        }
        auto* box = new QCheckBox(controls::literal(words.clause(condition)));
        box->setChecked(condition.anyOf == group.id);
        connect(box, &QCheckBox::clicked, this, [apply, condition, id = group.id](bool on) {
            Clause member = condition;
            member.anyOf = on ? id : Id::None;
            apply([&](Sketch& edited) { edited.put(member); });
        });
        column->addWidget(box);
    }
    if (column->count() < 3) {
        column->addWidget(
            controls::label(tr("Add two or more conditions to the card, and then tick them here."), "hint"));
    }
    connect(this, &Popup::closing, this, [this, apply, id = group.id] {
        if (std::ranges::none_of(findChildren<QCheckBox*>(), &QCheckBox::isChecked)) {
            apply([id](Sketch& edited) { edited.drop(id); });
        }
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(controls::button("delete", tr("Remove"), "", [this, apply, id = group.id] {
        close();
        apply([id](Sketch& edited) { edited.drop(id); });
    }));
    buttons->addStretch();
    buttons->addWidget(controls::button({}, tr("OK"), "violet", [this] { close(); }));
    column->addLayout(buttons);
}

} // namespace mimica
