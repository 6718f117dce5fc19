#include "editor/lab/net/analysis_pane.h"

#include "editor/core/fields/choices.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "editor/core/widgets/verdict_row.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace mimica {
namespace {

template <typename Node>
QStringList namesOf(const std::vector<Node>& nodes) {
    QStringList names;
    std::ranges::transform(nodes, std::back_inserter(names),
                           [](const Node& node) { return QString::fromStdString(node.name); });
    return names;
}

void relist(QComboBox& list, const QStringList& names, int usual) {
    const int index = list.currentIndex() < 0 ? usual : list.currentIndex();
    list.clear();
    list.addItems(names);
    list.setCurrentIndex(std::min(index, list.count() - 1));
}

} // namespace

AnalysisPane::AnalysisPane(TokenGame& game, NetAnalyser& analyser)
    : mGame(game), mAnalyser(analyser), mVerdicts(new QVBoxLayout), mPlace(narrowList(tr("Place"))),
      mBound(new VerdictRow), mOrder(controls::paragraph({}, "hint")), mMarking(new QLineEdit), mReach(new VerdictRow),
      mOne(narrowList(tr("One transition"))), mOther(narrowList(tr("The other transition"))),
      mDistance(new VerdictRow) {
    mMarking->setAccessibleName(tr("Marking to reach"));
    auto* pair = new QHBoxLayout;
    pair->addWidget(mOne);
    pair->addWidget(mOther);
    auto* column = new QVBoxLayout(this);
    column->addLayout(mVerdicts);
    column->addWidget(controls::label(tr("Can this marking be reached?"), "phrase"));
    column->addWidget(mOrder);
    column->addWidget(mMarking);
    column->addWidget(mReach);
    column->addWidget(controls::label(tr("How full can a place get?"), "phrase"));
    column->addWidget(mPlace);
    column->addWidget(mBound);
    column->addWidget(controls::label(tr("Synchronic distance"), "phrase"));
    column->addLayout(pair);
    column->addWidget(mDistance);
    column->addStretch();
    connect(mPlace, &QComboBox::activated, this, &AnalysisPane::askBound);
    connect(mMarking, &QLineEdit::textEdited, this, &AnalysisPane::askReach);
    connect(mOne, &QComboBox::activated, this, &AnalysisPane::askDistance);
    connect(mOther, &QComboBox::activated, this, &AnalysisPane::askDistance);
    connect(&analyser, &NetAnalyser::changed, this, &AnalysisPane::refresh);
    refresh();
}

void AnalysisPane::present(VerdictRow& row, const NetWords::Statement& statement) {
    const auto replay = [this, way = statement.witness.value_or(FiringSequence())] { mGame.replay(way); };
    row.present(statement.text, statement.isDesirable, statement.witness ? replay : std::function<void()>());
}

void AnalysisPane::refresh() {
    const Net& net = mGame.net();
    discardContents(*mVerdicts);
    setEnabled(mAnalyser.analysis() != nullptr);
    if (mAnalyser.analysis()) {
        for (const NetWords::Statement& statement : NetWords(net, *mAnalyser.analysis()).verdicts()) {
            auto* row = new VerdictRow;
            mVerdicts->addWidget(row);
            present(*row, statement);
        }
    }
    relist(*mPlace, namesOf(net.places), 0);
    relist(*mOne, namesOf(net.transitions), 0);
    relist(*mOther, namesOf(net.transitions), 1);
    mOrder->setText(tr("Type the tokens on %1.").arg(namesOf(net.places).join(", ")));
    mMarking->setPlaceholderText(NetWords::marking(mGame.rules().initial()));
    askBound();
    askReach();
    askDistance();
}

void AnalysisPane::askBound() {
    const bool canAsk = mAnalyser.analysis() && mPlace->count() > 0;
    present(*mBound,
            canAsk
                ? NetWords(mGame.net(), *mAnalyser.analysis()).bound(static_cast<std::size_t>(mPlace->currentIndex()))
                : NetWords::Statement());
}

void AnalysisPane::askReach() {
    static const QRegularExpression gaps(R"([\s,;()]+)");
    Marking marking;
    bool areAllNumbers = true;
    for (const QString& part : mMarking->text().split(gaps, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        marking.push_back(part.toUInt(&isNumber));
        areAllNumbers = areAllNumbers && isNumber;
    }
    if (!mAnalyser.analysis() || marking.empty()) {
        mReach->present({});
    } else if (!areAllNumbers || marking.size() != mGame.net().places.size()) {
        mReach->present(tr("Type a whole number for each place. There are %1.").arg(mGame.net().places.size()));
    } else {
        present(*mReach, NetWords(mGame.net(), *mAnalyser.analysis()).reach(marking));
    }
}

void AnalysisPane::askDistance() {
    mJobs.cancel();
    mDistance->present({});
    if (!mAnalyser.analysis() || mOne->count() < 2) {
        return;
    }
    const auto one = static_cast<std::size_t>(mOne->currentIndex());
    const auto other = static_cast<std::size_t>(mOther->currentIndex());
    mJobs.start(
        [analysis = mAnalyser.analysis(), one, other](const JobRunner::IsCancelled& isCancelled) {
            return synchronicDistance(
                *analysis, one, other,
                {.states = 2'000'000, .goesOn = [&](std::uint64_t /*states*/) { return !isCancelled(); }});
        },
        [this, one, other](const SynchronicDistance& found) {
            present(*mDistance, NetWords(mGame.net(), *mAnalyser.analysis()).distance(one, other, found));
        });
}

} // namespace mimica
