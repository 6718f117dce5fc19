#include "editor/scene/stage_pane.h"

#include "editor/behaviour/why/inspector.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/scene/legend_dialog.h"
#include "editor/scene/paint_chooser.h"
#include "editor/scene/scatter_dialog.h"
#include "editor/scene/scene_editor.h"
#include "editor/scene/scene_menu.h"
#include "editor/scene/scene_settings.h"
#include "editor/values/variable_list.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace mimica {

StagePane::StagePane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mEditor(new SceneEditor(workspace)), mBar(new QToolBar) {
    auto* drawer = new QTabWidget(this);
    drawer->setDocumentMode(true);
    drawer->addTab(new VariableList(workspace), tr("At the start"));
    drawer->addTab(new Inspector(workspace, Inspector::Subject::Values), tr("Right now"));
    const int updates = drawer->addTab(new Inspector(workspace, Inspector::Subject::UpdateSet), tr("Update set"));
    Preferences::followMode(drawer, [drawer, updates](bool advanced) { drawer->setTabVisible(updates, advanced); });
    drawer->setFixedHeight(240);
    drawer->hide();

    QToolBar* bar = mBar;
    bar->setObjectName("stageTools");
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({20, 20});
    addPointerTools(*bar);
    addShapes(*bar);
    bar->addAction(theme::icon("dice"), tr("Scatter"), this, [this] { ScatterDialog::offer(mWorkspace, this); })
        ->setToolTip(tr("Put many of the character that is picked in the Cast on the stage, at random"));
    addZoom(*bar);
    QAction* scenes = bar->addAction(theme::icon("scene"), tr("Scenes"));
    connect(scenes, &QAction::triggered, this,
            [this, scenes] { controls::popUpBelow(new SceneMenu(mWorkspace, this), mBar->widgetForAction(scenes)); });
    bar->addAction(theme::icon("settings"), tr("Settings"), this,
                   [this] { (new SceneSettings(mWorkspace, this))->open(); });
    QAction* levels = bar->addAction(theme::icon("legend"), tr("Levels"), this,
                                     [this] { (new LegendDialog(mWorkspace, this))->open(); });
    levels->setToolTip(tr("Read or save a level as text"));
    Preferences::followMode(levels, [levels](bool advanced) { levels->setVisible(advanced); });
    bar->addAction(theme::icon("values"), tr("Values"), drawer,
                   [this, drawer](bool shown) {
                       drawer->setCurrentIndex(mWorkspace.run().hasBegun() ? 1 : 0);
                       drawer->setVisible(shown);
                   })
        ->setCheckable(true);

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
        connect(mEditor, &SceneEditor::toolChanged, action,
                [action, tool](SceneEditor::Tool now) { action->setChecked(now == tool); });
        return action;
    };
    QAction* select =
        add("select", tr("Select"), tr("Pick, move, turn and resize characters. Drag a box to pick several."),
            SceneEditor::Tool::Select);
    add("paint", tr("Paint"), tr("Draw with the character that is picked in the Cast"), SceneEditor::Tool::Paint);
    add("erase", tr("Erase"), tr("Rub characters out"), SceneEditor::Tool::Erase);
    add("lettering", tr("Text"), tr("Click on the stage, and type a title, a score or a button"),
        SceneEditor::Tool::Text);
    select->setChecked(true);
    bar.addActions(group->actions());
    // Switch to Select during play, so that the click that gives the stage the focus does not paint.
    connect(&mWorkspace.run(), &Run::changed, select, [this, select] {
        if (mWorkspace.run().isPlaying() && !select->isChecked()) {
            select->trigger();
        }
    });
}

void StagePane::addShapes(QToolBar& bar) {
    auto* shapes = new QActionGroup(this);
    const auto add = [&](const char* icon, const QString& text, BrushShape shape) {
        QAction* action = shapes->addAction(theme::icon(icon), text);
        action->setCheckable(true);
        action->setChecked(shape == BrushShape::Freehand);
        action->setPriority(QAction::LowPriority);
        connect(action, &QAction::triggered, this, [this, shape] { mEditor->setShape(shape); });
    };
    shapes->addAction(bar.addSeparator());
    add("pencil", tr("Freehand"), BrushShape::Freehand);
    add("line", tr("Line"), BrushShape::Line);
    add("rectangle", tr("Rectangle"), BrushShape::Rectangle);
    add("fill", tr("Fill"), BrushShape::Fill);
    bar.addActions(shapes->actions().mid(1));
    shapes->addAction(bar.addSeparator());
    shapes->setVisible(false);
    auto* chooser = new PaintChooser(mWorkspace);
    QAction* choice = bar.addWidget(chooser);
    choice->setVisible(false);
    const auto showChoice = [this, shapes, chooser, choice] {
        choice->setVisible(shapes->isVisible() && chooser->hasChoice());
        fitBar();
    };
    connect(chooser, &PaintChooser::chosen, mEditor, &SceneEditor::setCellValue);
    connect(&mWorkspace, &Workspace::changed, this, [showChoice, shapes] {
        if (shapes->isVisible()) {
            showChoice();
        }
    });
    connect(mEditor, &SceneEditor::toolChanged, this, [shapes, showChoice](SceneEditor::Tool tool) {
        shapes->setVisible(tool == SceneEditor::Tool::Paint || tool == SceneEditor::Tool::Erase);
        showChoice();
    });
}

void StagePane::addZoom(QToolBar& bar) {
    bar.addWidget(controls::iconTool("zoom-out", tr("Zoom out"), [this] { mEditor->zoomBy(0.8); }));
    bar.addWidget(controls::iconTool("zoom-fit", tr("Fit the stage"), [this] { mEditor->zoomToFit(); }));
    bar.addWidget(controls::iconTool("zoom-in", tr("Zoom in"), [this] { mEditor->zoomBy(1.25); }));
}

void StagePane::resizeEvent(QResizeEvent* event) {
    fitBar();
    QWidget::resizeEvent(event);
}

void StagePane::fitBar() {
    // Drop button labels until the bar fits. The four pointer tools keep theirs longest.
    for (const qsizetype worded : {mBar->actions().size(), qsizetype{4}, qsizetype{0}}) {
        for (QAction* action : mBar->actions()) {
            if (auto* button = qobject_cast<QToolButton*>(mBar->widgetForAction(action)); !action->text().isEmpty()) {
                const bool hasWords = mBar->actions().indexOf(action) < worded;
                button->setToolButtonStyle(hasWords ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            }
        }
        if (mBar->sizeHint().width() <= width()) {
            break;
        }
    }
    // The bar was laid out before its buttons changed, so lay it out again.
    mBar->layout()->activate();
}

} // namespace mimica
