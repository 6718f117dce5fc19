#include "editor/scene/stage_pane.h"

#include "editor/scene/legend_dialog.h"
#include "editor/scene/scene_editor.h"
#include "editor/scene/scene_settings.h"
#include "editor/values/variable_list.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace mimica {

StagePane::StagePane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mEditor(new SceneEditor(workspace)) {
    auto* drawer = new VariableList(workspace, this);
    drawer->setFixedHeight(160);
    drawer->hide();

    auto* bar = new QToolBar;
    bar->setObjectName("stageTools");
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({20, 20});
    addPointerTools(*bar);
    bar->addSeparator();
    addZoom(*bar);
    bar->addSeparator();
    addSceneList(*bar);
    bar->addAction(theme::icon("settings"), tr("Settings"), this,
                   [this] { (new SceneSettings(mWorkspace, this))->open(); });
    bar->addAction(theme::icon("legend"), tr("Levels"), this, [this] { (new LegendDialog(mWorkspace, this))->open(); })
        ->setToolTip(tr("Read a level that is typed as text"));
    bar->addAction(theme::icon("values"), tr("Values"), drawer, &QWidget::setVisible)->setCheckable(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(mEditor, 1);
    layout->addWidget(bar);
    layout->addWidget(drawer);
    setFocusProxy(mEditor);
}

void StagePane::addPointerTools(QToolBar& bar) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const char* icon, const QString& text, const QString& tip, SceneEditor::Tool tool) {
        QAction* action = group->addAction(theme::icon(icon), text);
        action->setToolTip(tip);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool] { mEditor->setTool(tool); });
        return action;
    };
    QAction* select = add("select", tr("Select"), tr("Pick, move and turn characters"), SceneEditor::Tool::Select);
    add("paint", tr("Paint"), tr("Draw with the character that is picked in the Cast"), SceneEditor::Tool::Paint);
    add("erase", tr("Erase"), tr("Rub characters out"), SceneEditor::Tool::Erase);
    select->setChecked(true);
    bar.addActions(group->actions());
    // A click that gives the stage the keyboard must not paint on a game.
    connect(&mWorkspace.run(), &Run::changed, select, [this, select] {
        if (mWorkspace.run().isPlaying() && !select->isChecked()) {
            select->trigger();
        }
    });
}

void StagePane::addZoom(QToolBar& bar) {
    bar.addWidget(controls::iconTool("zoom-out", tr("Zoom out"), [this] { mEditor->zoomBy(0.8); }));
    bar.addWidget(controls::iconTool("zoom-fit", tr("Fit the stage"), [this] { mEditor->zoomToFit(); }));
    bar.addWidget(controls::iconTool("zoom-in", tr("Zoom in"), [this] { mEditor->zoomBy(1.25); }));
}

void StagePane::addSceneList(QToolBar& bar) {
    auto* list = new QComboBox;
    list->setAccessibleName(tr("Scene"));
    const auto fill = [this, list, place = bar.addWidget(list)] {
        list->clear();
        for (const Scene& scene : mWorkspace.project().scenes) {
            list->addItem(QString::fromStdString(scene.name));
        }
        list->setCurrentIndex(static_cast<int>(mWorkspace.sceneIndex()));
        place->setVisible(list->count() > 1);
    };
    connect(&mWorkspace, &Workspace::projectChanged, list, fill);
    connect(list, &QComboBox::activated, this,
            [this](int index) { mWorkspace.showScene(static_cast<std::size_t>(index)); });
    fill();
}

} // namespace mimica
