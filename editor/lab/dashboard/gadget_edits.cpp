#include "editor/lab/dashboard/gadget_edits.h"

#include "asmobj/support/limits.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "stage/dashboard/plot.h"
#include "stage/dashboard/quantity.h"

#include <QInputDialog>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

using GadgetKind = Gadget::Kind;

/// Gives a slider the range of another slider on the same variable, or else a range around the variable's starting
/// value.
void guessRange(const Project& project, Gadget& slider, const Variable& variable) {
    for (const Gadget& other : project.dashboard.gadgets) {
        if (other.id != slider.id && other.kind == GadgetKind::Slider && other.subjects == slider.subjects) {
            std::tie(slider.low, slider.high, slider.step) = std::tie(other.low, other.high, other.step);
            return;
        }
    }
    const double start = std::get<double>(parseValue(toText(variable.initial), ValueType::Real).value());
    const bool isReal = typeOf(variable.initial) == ValueType::Real;
    const double size = std::min(std::abs(start), 1e15);
    slider.high = size == 0 ? 100 : isReal && size <= 1 ? 1 : std::max(roundStep(2 * size), 10.0);
    slider.low = start < 0 ? -slider.high : 0;
    slider.step = isReal || slider.high > 1000 ? slider.high / 100 : 1;
}

void bindTo(const Project& project, Gadget& gadget, Id subject) {
    const bool isFull = gadget.subjects.size() == maxSubjectsOf(gadget.kind);
    if (std::ranges::count(gadget.subjects, subject) > 0 && gadget.kind != GadgetKind::XyPlot) {
        return;
    }
    if (isFull && gadget.kind != GadgetKind::StripChart) {
        gadget.subjects.pop_back();
    }
    gadget.subjects.push_back(subject);
    const Subjects subjects = project.subjects();
    if (const Variable* variable = subjects.variable(subject);
        variable != nullptr && gadget.kind == GadgetKind::Slider) {
        guessRange(project, gadget, *variable);
    } else if (variable == nullptr && gadget.kind == GadgetKind::Histogram) {
        gadget.trait = "facing";
        const std::vector<Variable> attributes = subjects.attributesOf(subject).value();
        for (const Variable& attribute : attributes) {
            gadget.trait = isNumeric(typeOf(attribute.initial)) ? std::to_string(numberOf(attribute.id)) : gadget.trait;
        }
    }
}

} // namespace

Id GadgetEdits::add(Workspace& workspace, Gadget::Kind kind, std::size_t place, Id type) {
    Id id = Id::None;
    const bool added = workspace.document().edit(tr("Add Gadget"), [&](Project& project) {
        Gadget made{.id = id = project.newId(), .kind = kind};
        if (type != Id::None) {
            bindTo(project, made, type);
        }
        std::vector<Gadget>& all = project.dashboard.gadgets;
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(place, all.size())), std::move(made));
    });
    return added ? id : Id::None;
}

const Gadget* GadgetEdits::gadget() const {
    const std::vector<Gadget>& all = mWorkspace->project().dashboard.gadgets;
    const auto found = std::ranges::find(all, mGadget, &Gadget::id);
    return found == all.end() ? nullptr : &*found;
}

Result<void> GadgetEdits::change(const std::function<void(Project&, Gadget&)>& edit) const {
    return mWorkspace->document().tryEdit(tr("Change Gadget"), [&](Project& project) {
        std::vector<Gadget>& all = project.dashboard.gadgets;
        if (const auto found = std::ranges::find(all, mGadget, &Gadget::id); found != all.end()) {
            edit(project, *found);
        }
    });
}

void GadgetEdits::edit(const std::function<void(Project&, Gadget&)>& edit) const {
    if (const Result<void> result = change(edit); !result) {
        mWorkspace->tell(describe(result.error()));
    }
}

void GadgetEdits::moveTo(std::size_t place) const {
    edit([place](Project& project, Gadget& gadget) {
        std::vector<Gadget>& all = project.dashboard.gadgets;
        const auto from = all.begin() + (&gadget - all.data());
        const auto to = all.begin() + static_cast<std::ptrdiff_t>(std::min(place, all.size()));
        to <= from ? std::rotate(to, from, from + 1) : std::rotate(from, from + 1, to);
    });
}

void GadgetEdits::remove() const {
    mWorkspace->document().edit(tr("Remove Gadget"), [this](Project& project) {
        std::erase_if(project.dashboard.gadgets, [this](const Gadget& one) { return one.id == mGadget; });
    });
}

void GadgetEdits::keepValue() const {
    edit([&run = mWorkspace->run()](Project& project, Gadget& gadget) {
        Variable& variable = *std::ranges::find(project.variables, gadget.subjects.at(0), &Variable::id);
        variable.initial = Quantity(*run.program(), variable.id).valueIn(run.state()).value_or(variable.initial);
    });
}

void GadgetEdits::pick(Id subject) const {
    if (const Gadget* now = gadget(); now != nullptr && now->subjects.size() == limits::chartLines) {
        mWorkspace->tell(tr("A chart can have at most %1 lines.").arg(limits::chartLines));
    } else {
        edit([subject](Project& project, Gadget& gadget) { bindTo(project, gadget, subject); });
    }
}

void GadgetEdits::addChoices(QMenu& menu, QWidget* host) const {
    const Gadget now = *gadget();
    if (now.kind == GadgetKind::XyPlot) {
        for (std::size_t place = 0; place < 2; ++place) {
            QMenu* axis = menu.addMenu(place == 0 ? tr("Across") : tr("Up"));
            axis->setEnabled(place <= now.subjects.size());
            const auto choose = [edits = *this, place](Id subject) {
                edits.edit([&](Project& /*project*/, Gadget& gadget) {
                    gadget.subjects.resize(std::max(gadget.subjects.size(), place + 1));
                    gadget.subjects[place] = subject;
                });
            };
            addSubjects(*axis, choose, {place < now.subjects.size() ? now.subjects[place] : Id::None});
        }
        return;
    }
    const auto choose = [edits = *this, now](Id subject) {
        if (now.kind == GadgetKind::StripChart && std::ranges::count(now.subjects, subject) > 0) {
            edits.edit([subject](Project& /*project*/, Gadget& gadget) { std::erase(gadget.subjects, subject); });
        } else {
            edits.pick(subject);
        }
    };
    addSubjects(menu, choose, now.subjects);
    if (now.isControl()) {
        menu.addAction(theme::icon("add"), tr("New value…"), &menu,
                       [edits = *this, host] { edits.askForNewValue(host); });
    } else if (menu.isEmpty()) {
        menu.addAction(tr("First make a character or a value"))->setEnabled(false);
    }
}

void GadgetEdits::addSubjects(QMenu& menu, const std::function<void(Id)>& chosen, const std::vector<Id>& ticked) const {
    const Project& project = mWorkspace->project();
    const GadgetKind kind = gadget()->kind;
    const auto offer = [&](const QIcon& icon, Id subject) {
        const QString text = Quantity(*mWorkspace->document().program(), subject).caption();
        menu.addAction(std::ranges::count(ticked, subject) > 0 ? theme::icon("yes") : icon, controls::literal(text),
                       &menu, [chosen, subject] { chosen(subject); });
    };
    for (const Variable& variable : project.variables) {
        if (project.subjects().suits(kind, variable.id)) {
            offer(theme::icon(variable.isInput() ? "values" : variable.data ? "table" : "formula"), variable.id);
        }
    }
    for (const CharacterClass* type : inTreeOrder(project)) {
        if (type->id != rootClassId && project.subjects().suits(kind, type->id)) {
            kind == GadgetKind::Histogram ? addTraits(menu, *type) : offer(iconOf(project, type->id), type->id);
        }
    }
}

void GadgetEdits::addTraits(QMenu& menu, const CharacterClass& type) const {
    const Project& project = mWorkspace->project();
    QMenu* traits = menu.addMenu(iconOf(project, type.id), controls::literal(QString::fromStdString(type.name)));
    std::vector<std::string> all;
    const std::vector<Variable> attributes = project.subjects().attributesOf(type.id).value();
    std::ranges::transform(attributes, std::back_inserter(all),
                           [](const Variable& one) { return std::to_string(numberOf(one.id)); });
    all.insert(all.end(), {"x", "y", "facing"});
    for (const std::string& trait : all) {
        if (project.subjects().hasTrait(type.id, trait)) {
            const QString name = Quantity(*mWorkspace->document().program(), type.id).nameOf(trait);
            traits->addAction(controls::literal(name), traits, [edits = *this, id = type.id, trait] {
                edits.edit([&](Project& /*project*/, Gadget& gadget) {
                    gadget.subjects = {id};
                    gadget.trait = trait;
                });
            });
        }
    }
}

void GadgetEdits::askForNewValue(QWidget* parent) const {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New value"));
    dialog->setLabelText(tr("What is it called?"));
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, [edits = *this](const QString& name) {
        edits.edit([&](Project& project, Gadget& gadget) {
            const Value start = gadget.kind == GadgetKind::Switch   ? Value(false)
                                : gadget.kind == GadgetKind::Button ? Value(std::int64_t{0})
                                                                    : Value(0.0);
            project.variables.push_back({project.newId(), name.simplified().toStdString(), start});
            bindTo(project, gadget, project.variables.back().id);
        });
    });
    dialog->open();
}

} // namespace mimica
