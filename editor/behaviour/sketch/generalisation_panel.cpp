#include "editor/behaviour/sketch/generalisation_panel.h"

#include "asmobj/visual/clauses/symmetry.h"
#include "editor/behaviour/sketch/sketch_painting.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace mimica {
namespace {

bool canWiden(const Clause& clause) {
    return clause.isSearch() && clause.reference("class") != rootClassId;
}

/// Whether a rule applies in four directions, and looks different in each.
bool turns(const Sketch& sketch, Symmetry symmetry) {
    const auto hasDirection = [](const Clause& one) {
        return one.has("angle") || (one.has("x") && one.offset() != Point{} && !isTouch(one));
    };
    const Branch& branch = sketch.branch();
    return (sketch.frame() == Frame::FirstPerson || symmetry == Symmetry::AnyDirection ||
            symmetry == Symmetry::EveryDirection) &&
           (std::ranges::any_of(branch.conditions, hasDirection) || std::ranges::any_of(branch.actions, hasDirection));
}

} // namespace

GeneralisationPanel::GeneralisationPanel(QWidget* parent) : QWidget(parent), mGrid(new QGridLayout(this)) {
    mGrid->setContentsMargins(0, 2, 0, 4);
    mGrid->setSpacing(3);
}

bool GeneralisationPanel::suits(const Sketch& sketch, Symmetry symmetry, bool editable) {
    return (turns(sketch, symmetry) && !sketch.branch().actions.empty()) ||
           (editable && std::ranges::any_of(sketch.branch().conditions, canWiden));
}

void GeneralisationPanel::present(const Sketch& sketch, Symmetry symmetry, bool editable) {
    discardContents(*mGrid);
    mRows = 0;
    for (const Clause& clause : sketch.branch().conditions) {
        if (editable && canWiden(clause)) {
            addRow(sketch, clause);
        }
    }
    if (turns(sketch, symmetry) && !sketch.branch().actions.empty()) {
        addPreviews(sketch, symmetry);
    }
}

void GeneralisationPanel::addRow(const Sketch& sketch, const Clause& area) {
    const Project& project = sketch.project();
    const Id type = area.reference("class");
    const auto nameOf = [&](Id one) {
        return fontMetrics().elidedText(Sentences::noun(project, one), Qt::ElideRight, 80);
    };
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(3);
    auto* portrait = new QLabel;
    portrait->setPixmap(iconOf(project, type).pixmap(22));
    row->addWidget(portrait);
    row->addWidget(controls::paragraph(tr("Instead:"), "hint"), 1);
    const auto offer = [&](const QString& text, const Change& change) {
        QToolButton* button = controls::tool({}, text, "chip", [this, sketch, change] {
            Sketch wider = sketch;
            change(wider);
            Q_EMIT edited(wider);
        });
        button->setAccessibleDescription(Sentences(sketch.context()).clause(area));
        row->addWidget(button);
    };
    const auto widenTo = [id = area.id](Id wider) { return [id, wider](Sketch& one) { one.setClass(id, wider); }; };
    if (const CharacterClass* known = project.findClass(type); known != nullptr && known->parent != rootClassId) {
        offer(tr("any %1").arg(nameOf(known->parent)), widenTo(known->parent));
    }
    offer(tr("anything"), widenTo(rootClassId));
    offer((area.negated ? tr("some %1") : tr("not %1")).arg(nameOf(type)),
          [id = area.id](Sketch& one) { one.negate(id); });
    mGrid->addWidget(line, mRows++, 0, 1, 4);
}

void GeneralisationPanel::addPreviews(const Sketch& sketch, Symmetry symmetry) {
    mGrid->addWidget(controls::paragraph(tr("This one rule works in all four directions:"), "hint"), mRows++, 0, 1, 4);
    const ProjectPtr project = std::make_shared<const Project>(sketch.project());
    const Directions onScreen(Frame::World, project->grid);
    for (int quarter = 0; quarter < 4; ++quarter) {
        Sketch turned(project, sketch.owner(), 90.0 * quarter, Id::None);
        if (sketch.frame() == Frame::FirstPerson) {
            turned.adopt(sketch);
        } else {
            turned = {project, sketch.owner(), Frame::World,
                      variantsOf(sketch.branch(), Frame::World, symmetry).at(static_cast<std::size_t>(quarter))};
        }
        auto* preview = new QLabel;
        preview->setObjectName("direction");
        preview->setPixmap(thumbnailOf(turned, Side::Both, {98, 84}, devicePixelRatioF()));
        preview->setAccessibleName(onScreen.facing(90.0 * quarter));
        mGrid->addWidget(preview, mRows, quarter, Qt::AlignCenter);
    }
}

} // namespace mimica
