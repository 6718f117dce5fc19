#include "editor/hierarchy/acting/physics_form.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/abilities.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace mimica {

PhysicsForm::PhysicsForm(Workspace& workspace, Id type, QWidget* parent) : Popup(parent) {
    auto* speed = new NumberBox(tr("Speed"), 0, -limits::speed, limits::speed);
    auto* falls = new QCheckBox(tr("It falls"));
    auto* gravity = new NumberBox(tr("Gravity"), 0, 0, limits::speed);
    auto* draggable = new QCheckBox(tr("The player can drag it"));
    auto* followed = new QCheckBox(tr("The view follows it"));
    speed->setToolTip(tr("It goes the way that it faces, by itself"));
    falls->setToolTip(tr("It lands on solid characters"));
    followed->setToolTip(tr("A scene that is too large for the window scrolls"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(
        controls::label(tr("How every %1 moves").arg(Sentences::noun(workspace.project(), type)), "heading"), 0, 0, 1,
        3);
    grid->addWidget(controls::label(tr("Speed")), 1, 0);
    grid->addWidget(speed, 1, 1);
    grid->addWidget(controls::label(tr("cells a second")), 1, 2);
    grid->addWidget(falls, 2, 0);
    grid->addWidget(gravity, 2, 1);
    grid->addWidget(controls::label(tr("gravity")), 2, 2);
    grid->addWidget(draggable, 3, 0, 1, 3);
    grid->addWidget(followed, 4, 0, 1, 3);
    grid->addWidget(controls::button({}, tr("OK"), "violet", [this] { close(); }), 5, 2);

    const auto refresh = [=, this, &workspace] {
        const Project& project = workspace.project();
        if (project.findClass(type) == nullptr) {
            close();
            return;
        }
        const QSignalBlocker quietSpeed(speed);
        const QSignalBlocker quietGravity(gravity);
        speed->setValue(project.physicsOf(type).speed);
        gravity->setValue(project.physicsOf(type).gravity);
        falls->setChecked(gravity->value() > 0);
        draggable->setChecked(project.bodyOf(type).draggable);
        followed->setChecked(project.bodyOf(type).followed);
    };
    const auto edit = [refresh, &workspace](const std::function<void(Project&)>& change) {
        workspace.document().edit(tr("Change How It Moves"), change);
        refresh();
    };
    const auto setNumbers = [=] {
        edit([&](Project& project) { edits::setPhysics(project, type, {speed->value(), gravity->value()}); });
    };
    for (NumberBox* box : {speed, gravity}) {
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, setNumbers);
    }
    connect(falls, &QCheckBox::clicked, gravity,
            [gravity](bool on) { gravity->setValue(on ? edits::usualPhysics.gravity : 0); });
    connect(draggable, &QCheckBox::clicked, this,
            [=](bool on) { edit([&](Project& project) { edits::setDraggable(project, type, on); }); });
    connect(followed, &QCheckBox::clicked, this, [=](bool on) {
        edit([&](Project& project) { edits::changeBody(project, type, [on](Body& body) { body.followed = on; }); });
    });
    refresh();
    speed->setFocus(Qt::TabFocusReason);
}

} // namespace mimica
