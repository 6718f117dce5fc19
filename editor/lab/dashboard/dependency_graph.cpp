#include "editor/lab/dashboard/dependency_graph.h"

#include "asmobj/model/dependencies.h"
#include "stage/dashboard/quantity.h"

#include <algorithm>

namespace mimica {
namespace {

class DependencyGraphBuilder {
public:
    explicit DependencyGraphBuilder(const Program& program)
        : mProgram(program), mVariables(program.environment.variables) {
        for (const Variable& variable : mVariables) {
            add({variable.expression ? "formula"
                 : variable.data     ? "table"
                                     : "values",
                 QString::fromStdString(variable.name), variable.id, 1});
        }
    }

    void addFormulas() {
        for (const Formula& formula : mProgram.formulas) {
            Dependencies dependencies;
            dependencies.add(*mVariables[formula.variable].expression);
            feed(dependencies, formula.variable);
            for (const std::string& name : dependencies.classes) {
                graph.arrows.push_back({nodeOf(mProgram.classes[*mProgram.classes.find(name)].id), formula.variable});
            }
            int& column = graph.nodes[formula.variable].column = 2;
            for (const std::uint32_t read : formula.reads) {
                column = std::max(column, graph.nodes[read].column + 1);
            }
            mLastColumn = std::max(mLastColumn, column + 1);
        }
    }

    /// Rules that both write and read variables get two nodes, one in the first column and one in the last.
    void addRules(const QString& name, const Dependencies& dependencies) {
        if (!dependencies.writes.empty()) {
            const std::size_t writer = add({"rules", name});
            for (const std::string& variable : dependencies.writes) {
                graph.arrows.push_back({writer, *findVariable(mVariables, variable)});
            }
        }
        if (!dependencies.reads.empty() || !dependencies.readsEarlier.empty()) {
            feed(dependencies, add({"rules", name, Id::None, mLastColumn}));
        }
    }

    void addSetUp(const NamedScene& scene) {
        Dependencies dependencies;
        std::ranges::for_each(scene.fills, [&](const auto& fill) { dependencies.reads.insert(fill.variable); });
        dependencies.reads.erase("");
        if (!dependencies.reads.empty()) {
            feed(dependencies, add({"dice", DependencyGraph::tr("Set-up of %1").arg(QString::fromStdString(scene.name)),
                                    Id::None, mLastColumn}));
        }
    }

    void addGadget(const Gadget& gadget) {
        const std::size_t node = add({QString::fromUtf8(gadgetKindNames[gadget.kind]), Quantity::nameOf(gadget.kind),
                                      Id::None, gadget.isControl() ? 0 : mLastColumn});
        for (const Id subject : gadget.subjects) {
            const std::size_t other = nodeOf(subject);
            graph.arrows.push_back({gadget.isControl() ? node : other, gadget.isControl() ? other : node});
        }
    }

    void addLink(const LookLink& link) {
        if (Quantity(mProgram, link.variable).variable() != nullptr) {
            const QString name = DependencyGraph::tr("Look of %1").arg(Quantity(mProgram, link.type).name());
            graph.arrows.push_back({nodeOf(link.variable), add({"palette", name, Id::None, mLastColumn})});
        }
    }

    DependencyGraph graph;

private:
    std::size_t add(DependencyGraph::Node node) {
        graph.nodes.push_back(std::move(node));
        return graph.nodes.size() - 1;
    }

    /// The index of a variable's or a class's node. A class's node is added on first use.
    std::size_t nodeOf(Id subject) {
        const auto found = std::ranges::find(graph.nodes, subject, &DependencyGraph::Node::subject);
        return found != graph.nodes.end() ? static_cast<std::size_t>(found - graph.nodes.begin())
                                          : add({"count", Quantity(mProgram, subject).name(), subject, 1});
    }

    void feed(const Dependencies& dependencies, std::size_t node) {
        for (const bool isDelayed : {false, true}) {
            for (const std::string& name : isDelayed ? dependencies.readsEarlier : dependencies.reads) {
                graph.arrows.push_back({*findVariable(mVariables, name), node, isDelayed});
            }
        }
    }

    const Program& mProgram;
    const std::vector<Variable>& mVariables;
    int mLastColumn = 2;
};

} // namespace

DependencyGraph DependencyGraph::of(const Program& program) {
    const Environment& environment = program.environment;
    DependencyGraphBuilder builder(program);
    builder.addFormulas();
    for (const Gadget& gadget : environment.dashboard.gadgets) {
        if (!gadget.subjects.empty()) {
            builder.addGadget(gadget);
        }
    }
    for (const ClassDefinition& type : environment.classes) {
        Dependencies dependencies;
        dependencies.add(type);
        builder.addRules(tr("Rules of %1").arg(Quantity(program, type.id).name()), dependencies);
    }
    Dependencies directed;
    directed.add(environment.director);
    std::ranges::for_each(environment.sceneRules, [&](const NamedRule& goals) { directed.add(goals.rule); });
    builder.addRules(tr("The Director"), directed);
    std::ranges::for_each(environment.scenes, [&](const NamedScene& scene) { builder.addSetUp(scene); });
    std::ranges::for_each(environment.dashboard.links, [&](const LookLink& link) { builder.addLink(link); });
    return std::move(builder.graph);
}

} // namespace mimica
