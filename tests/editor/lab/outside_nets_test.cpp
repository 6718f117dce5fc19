#include "asmobj/xml/pnml.h"
#include "interpreter/analysis/net_analysis.h"
#include "tests/editor/support/outside_data.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

#include <set>

using namespace mimica;
using namespace mimica::test;

namespace {

Result<Net> readNet(const QString& name) {
    const std::filesystem::path tools = dataFolder() / "petri/tools" / name.toStdString();
    return readPnml(
        fileBytes(std::filesystem::exists(tools) ? tools : dataFolder() / "petri/mcc" / name.toStdString()));
}

Net netNamed(const QString& name) {
    return readNet(name).value();
}

QString cellOf(std::optional<bool> verdict) {
    return !verdict ? "unknown" : *verdict ? "TRUE" : "FALSE";
}

template <typename Number>
QString cellOf(std::optional<Number> count) {
    return count ? QString::number(*count) : "+inf";
}

/// `row` has the columns of tools-computed.tsv, with "-" where the table has no answer.
void checkNet(const QStringList& row) {
    const Net net = netNamed(row[0]);
    const NetAnalysis analysis = NetAnalysis::of(net, {}).finish();
    const NetAnalysis::Facts& facts = analysis.facts();
    QStringList found{
        row[0],
        QString::number(net.places.size()),
        QString::number(net.transitions.size()),
        QString::number(net.arcs.size()),
        cellOf(facts.states),
        cellOf(facts.edges),
        cellOf(facts.mostInPlace),
        cellOf(facts.mostInMarking),
        cellOf(facts.deadlock.holds),
        cellOf(facts.live.holds),
        cellOf(std::optional(!facts.deadTransitions.holds.value())),
        cellOf(std::optional(facts.mostInPlace.value_or(omega) <= 1)),
        cellOf(std::optional(std::ranges::any_of(facts.bounds, [](const auto& one) { return one.least == one.most; }))),
        cellOf(facts.reversible.holds),
        cellOf(facts.persistent.holds),
        cellOf(facts.deadMarkings),
        QString::number(analysis.components().size())};
    for (qsizetype column = 0; column < found.size(); ++column) {
        found[column] = row.at(column) == "-" ? "-" : found[column];
    }
    CHECK(found.join(' ').toStdString() == row.first(found.size()).join(' ').toStdString());
    CHECK(facts.bounded.holds == (row[4] != "+inf"));
    CHECK(readPnml(writePnml(net, "net")).value().arcs.size() == net.arcs.size());
}

void checkContestNets(bool large) {
    for (QStringList row : rowsOf("petri/answers.tsv")) {
        // What the contest's forms say of reversibility is not always right.
        row.removeAt(13);
        row[0] += ".pnml";
        if ((row[4].toInt() > 1'000'000) == large) {
            checkNet(row);
        }
    }
}

} // namespace

TEST_CASE("The nets of other tools give the answers in their table") {
    for (const QStringList& row : rowsOf("petri/tools-computed.tsv")) {
        // PIPE lets this net's immediate transitions go before its timed ones. The table counts as if none did.
        if (row[0] == "pipe-fms.xml") {
            CHECK(readNet(row[0]).error().arguments == std::vector<std::string>{"immediate transitions"});
        } else {
            checkNet(row);
        }
    }
}

TEST_CASE("The contest's nets give the published answers") {
    checkContestNets(false);
}

TEST_CASE("The contest's nets of millions of markings give the published answers", "[.][soak]") {
    checkContestNets(true);
}

TEST_CASE("Unbounded nets give their minimal coverability sets") {
    for (const QStringList& row : rowsOf("petri/coverability-computed.tsv")) {
        INFO(row[0].toStdString());
        const Net net = netNamed(row[0]);
        const NetAnalysis analysis = NetAnalysis::of(net, {}).finish();
        std::vector<Marking> nodes(analysis.graph().size());
        for (StateGraph::Index node = 0; node < nodes.size(); ++node) {
            readMarking(analysis.graph().keyOf(node), nodes[node]);
        }
        QStringList greatest;
        for (const Marking& node : nodes) {
            const auto covers = [&](const Marking& other) {
                return std::ranges::equal(node, other, std::less_equal());
            };
            QStringList counts;
            std::ranges::transform(node, std::back_inserter(counts),
                                   [](std::int64_t count) { return count == omega ? "w" : QString::number(count); });
            greatest << (std::ranges::count_if(nodes, covers) == 1 ? QStringList("(" + counts.join(',') + ")")
                                                                   : QStringList());
        }
        greatest.sort();
        CHECK(greatest.join(' ').toStdString() == row[3].toStdString());
    }
}
