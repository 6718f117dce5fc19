#include "editor/hierarchy/acting/acting_card.h"

#include "editor/core/text/directions.h"
#include "editor/core/widgets/controls.h"
#include "editor/hierarchy/acting/animate_dialog.h"
#include "editor/hierarchy/acting/camera_dialog.h"
#include "editor/hierarchy/acting/physics_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mimica {

ActingCard::ActingCard(Workspace& workspace, const CharacterClass& type) {
    setObjectName("gadget");
    const Lifetime lifetime = type.lifetime.value_or(Lifetime());
    QStringList names;
    for (const Motion& motion : type.motions) {
        names << QString::fromStdString(motion.name);
    }
    const Physics physics = workspace.project().physicsOf(type.id);
    const Body body = workspace.project().bodyOf(type.id);
    QStringList sentences;
    for (const auto& [holds, sentence] :
         {std::pair(type.lens.has_value(), tr("It is a camera.")),
          std::pair(lifetime.appears != Cue() || lifetime.delay != Id::None, tr("It comes on later.")),
          std::pair(lifetime.leaves.when == Cue::When::Steps,
                    tr("It disappears at an age of %1, counted in steps.").arg(lifetime.leaves.steps)),
          std::pair(lifetime.leaves.when == Cue::When::Signal, tr("It disappears when it is told to stop.")),
          std::pair(physics.speed != 0,
                    tr("It goes forward at %1 cells a second.").arg(Directions::number(physics.speed))),
          std::pair(physics.gravity != 0, tr("It falls.")), std::pair(body.draggable, tr("The player can drag it.")),
          std::pair(body.followed, tr("The view follows it.")),
          std::pair(lifetime.leavesAtEdge, tr("It can fly off the stage.")),
          std::pair(lifetime.lasts, tr("It goes along into the next scene.")),
          std::pair(!names.isEmpty(), tr("Animated values: %1.").arg(names.join(", ")))}) {
        sentences << (holds ? QStringList(sentence) : QStringList());
    }
    auto* row = new QHBoxLayout(this);
    row->addWidget(controls::paragraph(sentences.isEmpty() ? tr("It has no speed or gravity.") : sentences.join(' ')),
                   1);
    // An edit recreates this card, so the dialogs have the window as their parent.
    if (type.lens) {
        row->addWidget(controls::button("camera", tr("Aim…"), "", [this, &workspace, id = type.id] {
            (new CameraDialog(workspace, id, window()))->open();
        }));
    }
    row->addWidget(controls::button("speed", tr("Speed…"), "", [this, &workspace, id = type.id] {
        (new PhysicsForm(workspace, id, window()))->showAt(QCursor::pos());
    }));
    row->addWidget(controls::button("glide", tr("Animate…"), "", [this, &workspace, id = type.id] {
        (new AnimateDialog(workspace, id, window()))->open();
    }));
}

} // namespace mimica
