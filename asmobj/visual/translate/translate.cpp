#include "asmobj/visual/translate/translate.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/check/references.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/physics.h"
#include "asmobj/visual/translate/storyboard.h"
#include "asmobj/visual/translate/translate_motions.h"
#include "asmobj/visual/translate/translate_net.h"
#include "asmobj/visual/translate/translate_waits.h"
#include "asmobj/visual/translate/world_formula.h"

#include <algorithm>

namespace mimica {
namespace {

std::string pictureName(const Project& project, Id id) {
    const Picture* picture = project.findPicture(id);
    return picture == nullptr ? "" : picture->name;
}

std::optional<Rule> imageRuleOf(const Project& project, const std::vector<DialRange>& dial) {
    const Expression rotation = build::location(selfName, "rotation");
    std::optional<Rule> rule;
    for (std::size_t index = dial.size(); index-- > 0;) {
        if (dial[index].picture == Id::None) {
            continue;
        }
        const bool passesZero = index + 1 == dial.size();
        Expression inRange =
            build::call(passesZero ? "or" : "and",
                        {build::call("greaterOrEqual", {rotation, build::number(dial[index].from)}),
                         build::call("less", {rotation, build::number(dial[passesZero ? 0 : index + 1].from)})});
        Rule show =
            build::update(build::location(selfName, "image"), build::text(pictureName(project, dial[index].picture)));
        rule = build::conditional(std::move(inRange), std::move(show), std::move(rule));
    }
    return rule;
}

ClassDefinition definitionOf(const Project& project, const CharacterClass& type) {
    ClassRules rules = translate(project, type);
    ClassDefinition definition{.id = type.id,
                               .name = type.name,
                               .parent = type.parent == Id::None ? "" : project.classAt(type.parent).name,
                               .attributes = type.attributes,
                               .rule = std::move(rules.mainRule),
                               .body = type.body,
                               .picture = pictureName(project, type.picture),
                               .imageRule = imageRuleOf(project, type.dial),
                               .source = type.source,
                               .lifetime = type.lifetime,
                               .lens = type.lens,
                               .earlyRule = std::move(rules.earlyRule),
                               .label = type.label,
                               .flipBook = type.flipBook};
    addMotions(project, type, definition);
    for (const Start& start : type.starts) {
        const Branch empty;
        const BranchContext context{project, type.id, empty, Frame::World};
        Clause setting = asClause(start);
        setting.source = type.source;
        Rule& rule = definition.starts.emplace_back(setting.kind->action(setting, context).front());
        rule.label = type.name + "." + context.variableOf(setting)->name;
        setSourcePosition(rule, type.source);
    }
    for (const Group& group : type.groups) {
        if (const Group* declared = project.findMethod(type.id, group.method())) {
            definition.methods.push_back({declared->name, translate(project, type, group), group.source});
        }
    }
    return definition;
}

/// Declares a size, an opacity, a hidden flag and a pen for each class whose characters a card gives one; see looks.h.
void addOwnLooks(const Project& project, std::vector<ClassDefinition>& definitions) {
    for (const auto& [kind, name, initial] : {std::tuple(&kinds::resize(), sizeAttribute, Value(100.0)),
                                              std::tuple(&kinds::fade(), opacityAttribute, Value(100.0)),
                                              std::tuple(&kinds::hide(), hiddenAttribute, Value(false)),
                                              std::tuple(&kinds::pen(), penAttribute, Value(0.0)),
                                              std::tuple(&kinds::pen(), inkAttribute, Value(blackInk))}) {
        const std::set<Id> types =
            classesActedOn(project, [wanted = kind](const Clause& one) { return one.kind == wanted; });
        for (ClassDefinition* definition : topmostOf(project, types, definitions)) {
            declareGenerated(definition->attributes, name, initial);
        }
    }
}

std::vector<Placement<std::string>> named(const Project& project, const std::vector<Placement<Id>>& placements) {
    std::vector<Placement<std::string>> result;
    result.reserve(placements.size());
    for (const Placement<Id>& placement : placements) {
        // Filled in where it stands, which is quicker for a scene of a million characters.
        Placement<std::string>& made = result.emplace_back();
        made.type = project.classAt(placement.type).name;
        made.position = placement.position;
        made.rotation = placement.rotation;
        made.source = placement.source;
        if (placement.picture != Id::None) {
            made.picture = pictureName(project, placement.picture);
        }
        for (const Setting<Id>& setting : placement.settings) {
            if (const Variable* attribute = project.findAttribute(placement.type, setting.attribute)) {
                made.settings.push_back({attribute->name, setting.value});
            }
        }
    }
    return result;
}

std::vector<Fill<std::string>> named(const Project& project, const std::vector<Fill<Id>>& fills) {
    std::vector<Fill<std::string>> result;
    for (const Fill<Id>& fill : fills) {
        const Variable* variable = project.findWorldVariable(fill.variable);
        result.push_back({project.classAt(fill.type).name, fill.amount, variable == nullptr ? "" : variable->name,
                          fill.unit, fill.facing, fill.sharesCells, fill.source, fill.region});
    }
    return result;
}

/// Whether every class, attribute and picture of `before` is still there under the same name, and no attribute has
/// moved to other classes. A scene's characters then translate as they did.
bool keepsNames(const Project& project, const Project& before) {
    const auto isNamedAlike = [](const auto& one, const auto& other) {
        return one.id == other.id && one.name == other.name;
    };
    const auto keepsClass = [&](const CharacterClass& was) {
        const CharacterClass* now = project.findClass(was.id);
        return now != nullptr && now->name == was.name && now->parent == was.parent &&
               std::ranges::equal(now->attributes, was.attributes, isNamedAlike);
    };
    return std::ranges::all_of(before.classes, keepsClass) &&
           std::ranges::all_of(before.pictures,
                               [&](const Picture& was) { return pictureName(project, was.id) == was.name; });
}

using NamedPlacements = Shared<std::vector<Placement<std::string>>>;

Result<Environment> translateWith(const Project& project,
                                  const std::function<NamedPlacements(const Scene&)>& placementsOf) {
    return attempt([&] {
        orFail(checkReferences(project));
        Environment environment{.grid = project.grid,
                                .speed = project.speed,
                                .variables = project.variables,
                                .pictures = project.pictures,
                                .sounds = project.sounds,
                                .director = translate(project, project.director).mainRule,
                                .dashboard = project.dashboard};
        for (Variable& variable : environment.variables) {
            if (!variable.formula.empty()) {
                variable.expression = translateFormula(project, variable);
                variable.formula.clear();
            }
        }
        for (const Group& group : project.director.groups) {
            if (group.scene != Id::None) {
                environment.sceneRules.push_back(
                    {project.findScene(group.scene)->name, translate(project, project.director, group), group.source});
            }
        }
        for (const CharacterClass& type : project.classes) {
            environment.classes.push_back(definitionOf(project, type));
        }
        addNet(project, environment);
        addGliding(project, environment.classes);
        addWaits(project, environment);
        addPhysics(project, environment.classes);
        addOwnLooks(project, environment.classes);
        addSceneEndings(project, environment.sceneRules);
        for (const Scene& scene : project.scenes) {
            environment.scenes.push_back({scene.name,
                                          scene.columns,
                                          scene.rows,
                                          scene.edges,
                                          scene.background,
                                          placementsOf(scene),
                                          scene.source,
                                          scene.id,
                                          scene.scheduler,
                                          scene.share,
                                          pictureName(project, scene.backdrop),
                                          scene.tiled,
                                          named(project, scene.fills),
                                          {},
                                          scene.music == Id::None ? "" : project.findSound(scene.music)->name,
                                          scene.paint});
        }
        for (const LegendEntry& entry : project.legend) {
            environment.legend.push_back({entry.symbol, named(project, entry.placements), entry.source});
        }
        return environment;
    });
}

} // namespace

Result<Environment> translate(const Project& project) {
    return translateWith(project, [&](const Scene& scene) { return Shared(named(project, *scene.placements)); });
}

Result<Environment> translateEdit(const Project& project, const Project& before, const Environment& translated) {
    const bool canReuse = keepsNames(project, before);
    return translateWith(project, [&](const Scene& scene) {
        for (std::size_t index = 0; canReuse && index < before.scenes.size(); ++index) {
            if (scene.placements.sharesWith(before.scenes[index].placements)) {
                return translated.scenes.at(index).placements;
            }
        }
        return Shared(named(project, *scene.placements));
    });
}

} // namespace mimica
