#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/kinds.h"
#include "editor/assets/sounds/sound_menu.h"
#include "editor/behaviour/sketch/sketch_menus.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/workspace.h"

#include <QMenu>

#include <algorithm>
#include <map>

// The entries of SketchMenus that follow from what each kind declares in Kind::menu.

namespace mimica {
namespace {

bool isOffered(MenuEntry::Subject subject, const BranchContext& context, Id who) {
    switch (subject) {
    case MenuEntry::Subject::Anyone:
        return true;
    case MenuEntry::Subject::Actor:
        return who == Id::None && !context.isDirector();
    case MenuEntry::Subject::Other:
        return who != Id::None;
    case MenuEntry::Subject::Target:
        return who != Id::None && (context.isSingle(who) || context.isEvery(who)) && !context.isDirector();
    }
    return false;
}

} // namespace

void SketchMenus::addSection(QMenu& menu, MenuEntry::Section section, Id who) const {
    std::multimap<int, std::pair<const Kind*, const MenuEntry*>> byRank;
    for (const Kind* kind : kinds::all()) {
        for (const MenuEntry& entry : kind->menu) {
            if (entry.section == section && isOffered(entry.subject, mSketch.context(), who)) {
                byRank.insert({entry.rank, {kind, &entry}});
            }
        }
    }
    for (const auto& [rank, offer] : byRank) {
        // The menu of a found character has only what concerns it, and the Director's nothing that needs an actor.
        const Clause clause = startingClause(*offer.first, *offer.second, who);
        const bool isAboutIt = clause.has("who") || offer.second->subject == MenuEntry::Subject::Target;
        if ((who == Id::None || isAboutIt) && !strayReference(mSketch.context(), clause)) {
            addEntry(menu, *offer.second, clause);
        }
    }
}

void SketchMenus::addSubmenu(QMenu& menu, const QString& icon, const QString& text, MenuEntry::Section section,
                             Id who) const {
    QMenu* submenu = menu.addMenu(theme::icon(icon), text);
    addSection(*submenu, section, who);
    submenu->menuAction()->setVisible(!submenu->isEmpty());
}

Clause SketchMenus::startingClause(const Kind& kind, const MenuEntry& entry, Id who) const {
    if (const Clause* existing = mSketch.actionOn(who, kind); existing != nullptr && entry.replaces) {
        return *existing;
    }
    // A test starts as one that the pictured character passes.
    const Pose pose = mSketch.figure(who).value_or(Figure{.before = {.rotation = mSketch.frameAngle()}}).before;
    Clause clause = Clause::of(kind);
    for (const Parameter& parameter : kind.parameters) {
        if (parameter.type == Parameter::Type::Who) {
            clause.set(parameter.name, who);
        } else if (parameter.unit == Parameter::Unit::Length) {
            clause.set(parameter.name, clause.number(parameter.name) / defaultGrid * mSketch.project().grid);
        } else if (!kind.isCondition() && parameter.type == Parameter::Type::Scene &&
                   mSketch.project().scenes.size() > 1) {
            const std::vector<Scene>& scenes = mSketch.project().scenes;
            clause.set(parameter.name, scenes[(mWorkspace->sceneIndex() + 1) % scenes.size()].id);
        } else if (kind.isCondition() && parameter.type == Parameter::Type::Picture) {
            clause.set(parameter.name, pose.picture);
        } else if (kind.isCondition() && parameter.unit == Parameter::Unit::Direction) {
            // The actor always faces along its own frame, so its facing is tested on the screen.
            clause.set(parameter.name, normalAngle(pose.rotation - (who == Id::None ? 0 : mSketch.frameAngle())));
        }
    }
    for (const auto& [parameter, argument] : entry.presets) {
        clause.set(parameter, argument);
    }
    return clause;
}

void SketchMenus::addEntry(QMenu& menu, const MenuEntry& entry, const Clause& clause) const {
    const QString icon = QString::fromUtf8(entry.icon.data(), std::ssize(entry.icon));
    const QString text = entry.label.empty() ? Sentences(mSketch.context()).menuEntry(clause)
                                             : Sentences::setting(*clause.kind, entry.label);
    const auto listed = std::ranges::find(clause.kind->parameters, entry.submenuParameter, &Parameter::name);
    const auto submenu = [&]() -> QMenu& { return *menu.addMenu(theme::icon(icon), text); };
    const auto addParts = [&](const auto& parts, const QString& partIcon) {
        QMenu& list = submenu();
        for (const auto& part : parts) {
            addClause(list, partIcon, QString::fromStdString(part.name),
                      Clause(clause).set(entry.submenuParameter, part.id), entry.opensForm);
        }
    };
    if (listed == clause.kind->parameters.end()) {
        addClause(menu, icon, text, clause, entry.opensForm);
    } else if (listed->type == Parameter::Type::Class) {
        addForClass(menu, icon, text, clause, entry.opensForm);
    } else if (listed->suits != nullptr) {
        addCellValues(submenu(), clause, entry.opensForm);
    } else if (listed->type == Parameter::Type::Variable && !clause.has("who")) {
        addAnswerValues(submenu(), clause);
    } else if (listed->type == Parameter::Type::Variable) {
        addValues(menu, text, *clause.kind, clause.who());
    } else if (listed->type == Parameter::Type::Sound) {
        addSounds(submenu(), clause);
    } else if (listed->type == Parameter::Type::Method && Preferences::isAdvanced()) {
        addMethods(submenu(), clause);
    } else if (listed->type == Parameter::Type::Place && !mSketch.project().net.places.empty()) {
        addParts(mSketch.project().net.places, "place");
    } else if (clause.is(kinds::sceneStarts()) && mSketch.project().scenes.size() == 1) {
        addClause(menu, icon, tr("When the game starts"),
                  Clause(clause).set("scene", mSketch.project().scenes.front().id), false);
    } else if (listed->type == Parameter::Type::Scene) {
        addParts(mSketch.project().scenes, "scene");
    }
}

void SketchMenus::addSounds(QMenu& choices, const Clause& clause) const {
    const auto use = [apply = mApply, workspace = mWorkspace, clause](const Sound& sound) {
        workspace->playback().sound().preview(sound);
        apply([&](Sketch& sketch) { sketch.put(Clause(clause).set("sound", sketch.addSound(sound))); });
    };
    addSoundChoices(choices, clause.flag("loops") ? SoundUse::Music : SoundUse::Effect, mSketch.project().sounds, mHost,
                    use);
}

void SketchMenus::addAnswerValues(QMenu& values, const Clause& clause) const {
    const Project& project = mSketch.project();
    const auto asking = [&](const QString& name) {
        return clause.kind->isCondition()
                   ? clause
                   : Clause(clause).set(
                         "text", (name == tr("name") ? tr("What is your name?") : tr("What is 6 × 7?")).toStdString());
    };
    const QString entry = clause.kind->isCondition() ? QString("%1") : tr("Keep the answer in “%1”");
    for (const QString& name : {tr("name"), tr("answer")}) {
        if (clause.kind->isCondition() ||
            std::ranges::count(project.variables, name.toStdString(), &Variable::name) > 0) {
            continue;
        }
        values.addAction(
            theme::icon("add"), entry.arg(name), mHost, [menus = *this, name, ask = asking(name)]() mutable {
                menus.mApply([&](Sketch& sketch) {
                    ask.id =
                        sketch.put(ask.set("variable", sketch.addWorldVariable(name.toStdString(), std::string())));
                    menus.mSketch = sketch;
                });
                menus.openForm(ask);
            });
    }
    for (const Variable& variable : project.variables) {
        if (const QString name = QString::fromStdString(variable.name);
            variable.isInput() && !variable.holdsCharacter && typeOf(variable.initial) != ValueType::Boolean) {
            addClause(values, "values", entry.arg(name), asking(name).set("variable", variable.id));
        }
    }
    if (values.isEmpty()) {
        values.addAction(tr("First ask one, with + Action"))->setEnabled(false);
    }
}

void SketchMenus::addMethods(QMenu& methods, const Clause& clause) const {
    const CharacterClass& own = mSketch.project().classAt(mSketch.owner());
    for (const CharacterClass* type : mSketch.project().ancestry(own.id)) {
        for (const Group& group : type->groups) {
            if (group.name.empty()) {
                continue;
            }
            const QString name = QString::fromStdString(group.name);
            const Clause call = Clause(clause).set("method", group.id);
            addClause(methods, "method", name, call, false);
            if (type != &own && own.versionOf(group.id) != nullptr) {
                addClause(methods, "tree", tr("%1, the inherited way").arg(name), Clause(call).set("inherited", true),
                          false);
            }
        }
    }
    if (methods.isEmpty()) {
        methods.addAction(tr("First make one, from a card’s … menu"))->setEnabled(false);
    }
}

} // namespace mimica
