#include "editor/behaviour/examples/example_rows.h"

#include "editor/behaviour/examples/learning_panel.h"
#include "editor/behaviour/examples/proposal_words.h"
#include "editor/behaviour/examples/step_picture.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mimica {

ExamplesHeading::ExamplesHeading(Workspace& workspace, Id type, bool isOpen, QWidget* parent) : QWidget(parent) {
    const std::size_t all = workspace.project().classAt(type).examples.size();
    const auto broken = std::ranges::count(workspace.brokenExamples(), type, &ExampleRef::type);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    QToolButton* fold = controls::tool(isOpen ? "chevron-down" : "chevron-right", tr("Examples (%1)").arg(all), "bare",
                                       [this] { Q_EMIT toggled(); });
    fold->setToolTip(tr("What you have shown. After every change, Mimica checks that the rules still do it."));
    row->addWidget(fold);
    row->addWidget(controls::paragraph(broken == 0 ? tr("✓ The rules fit") : tr("The rules do not fit %1").arg(broken),
                                       broken == 0 ? "hint" : "warning"),
                   1);
    if (broken > 0) {
        auto* panel = new LearningPanel(workspace, false);
        column->addWidget(panel);
        row->addWidget(controls::button("correct", tr("Mend the rules"), "",
                                        [&workspace, panel, type] { panel->learnFrom(workspace.project(), type); }));
    }
}

ExampleRow::ExampleRow(Workspace& workspace, ExampleRef place, QWidget* parent) : QFrame(parent) {
    const Project& project = workspace.project();
    const Example& example = project.classAt(place.type).examples.at(place.index);
    const bool isBroken = workspace.brokenExamples().contains(place);
    setObjectName("card");
    setAccessibleName(tr("Example"));
    setProperty("broken", isBroken);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    auto* mark = new QLabel;
    mark->setPixmap(theme::icon(isBroken ? "no" : "yes").pixmap(20));
    mark->setAccessibleName(isBroken ? tr("The rules no longer do this") : tr("The rules do this"));
    row->addWidget(mark);
    row->addWidget(controls::paragraph(ProposalWords::of(project, example) +
                                       (isBroken ? '\n' + mark->accessibleName() : QString())),
                   1);
    if (const auto steps = attempt([&] { return enactmentsOf(project, {&example, 1}); })) {
        row->addWidget(stepPictures(steps->front()));
    }
    row->addWidget(controls::iconTool("delete", tr("Forget this example"), [&workspace, place] {
        workspace.document().edit(tr("Forget Example"), [place](Project& edited) {
            std::vector<Example>& examples = edited.classAt(place.type).examples;
            examples.erase(examples.begin() + static_cast<std::ptrdiff_t>(place.index));
        });
    }));
}

} // namespace mimica
