#include "editor/scene/scene_menu.h"

#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/group_edits.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/scene/set_up_dialog.h"

namespace mimica {

SceneMenu::SceneMenu(Workspace& workspace, QWidget* parent) : QMenu(parent), mWorkspace(workspace) {
    connect(this, &QMenu::aboutToHide, this, &QObject::deleteLater);
    fill();
}

void SceneMenu::fill() {
    const std::vector<Scene>& scenes = mWorkspace.project().scenes;
    const std::size_t shown = mWorkspace.sceneIndex();
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        addAction(theme::icon(index == shown ? "yes" : "scene"),
                  controls::literal(QString::fromStdString(scenes[index].name)), this,
                  [this, index] { mWorkspace.showScene(index); });
    }
    addSeparator();
    addAction(theme::icon("flag"), tr("Winning and Losing"), this, [this] { mWorkspace.selectClass(directorId); });
    addAction(theme::icon("dice"), tr("Random Set-up…"), this,
              [this] { (new SetUpDialog(mWorkspace, parentWidget()))->open(); });
    addAction(theme::icon("add"), tr("New Scene"), this, [this] { add(false); });
    addAction(theme::icon("copy"), tr("Copy This Scene"), this, [this] { add(true); });
    addAction(theme::icon("chevron-up"), tr("Start With This Scene"), this, [this, shown] {
        mWorkspace.document().edit(tr("Reorder Scenes"), [shown](Project& project) {
            const auto chosen = project.scenes.begin() + static_cast<std::ptrdiff_t>(shown);
            std::rotate(project.scenes.begin(), chosen, chosen + 1);
        });
        mWorkspace.showScene(0);
    })->setEnabled(shown > 0);
    addAction(theme::icon("delete"), tr("Delete This Scene"), this, [this, shown] {
        mWorkspace.document().edit(tr("Delete Scene"), [shown](Project& project) {
            edits::deleteGroup(project, directorId, edits::goalsOf(project, project.scenes[shown].id));
            project.scenes.erase(project.scenes.begin() + static_cast<std::ptrdiff_t>(shown));
        });
    })->setEnabled(scenes.size() > 1);
}

void SceneMenu::add(bool asCopy) {
    const bool added = mWorkspace.document().edit(tr("Add Scene"), [&](Project& project) {
        Scene scene = mWorkspace.scene();
        scene.name = tr("Scene %1").arg(project.scenes.size() + 1).toStdString();
        if (!asCopy) {
            scene.placements = {};
            scene.fills.clear();
            scene.paint = {};
        }
        const Id id = edits::addScene(project, std::move(scene));
        const CharacterClass& director = mWorkspace.project().director;
        const auto goals = std::ranges::find(director.groups, mWorkspace.scene().id, &Group::scene);
        if (asCopy && goals != director.groups.end()) {
            for (const Card* card : director.cardsIn(goals->id)) {
                edits::joinGroup(project, edits::copyCard(project, *card, directorId, project.director.cards.size()),
                                 edits::goalsOf(project, id));
            }
        }
    });
    if (added) {
        mWorkspace.showScene(mWorkspace.project().scenes.size() - 1);
    }
}

} // namespace mimica
