#include "editor/lab/net/net_analyser.h"

#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mimica {

NetAnalyser::NetAnalyser(TokenGame& game)
    : mGame(game), mJob(new JobBar(tr("Markings seen"))), mButton(controls::button({}, {}, "", [this] {
          mJob->isBusy() ? mJob->cancel() : begin();
          showState();
      })) {
    mJob->setFormat(tr("Markings seen: %1").arg("%v"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(mJob, 1);
    row->addWidget(mButton);
    connect(&game, &TokenGame::netChanged, this, [this](bool behaviour) {
        if (behaviour) {
            mJob->cancel();
            mAnalysis.reset();
            setWanted(mIsWanted);
        }
        Q_EMIT changed();
    });
    showState();
}

void NetAnalyser::setWanted(bool wanted) {
    mIsWanted = wanted;
    if (wanted && !mAnalysis && !mJob->isBusy()) {
        begin();
    }
    showState();
}

void NetAnalyser::begin() {
    const SearchLimits limits{.states = 10'000'000, .bytes = std::size_t{1024} << 20U, .time = std::chrono::minutes(2)};
    mJob->start(
        limits.states,
        [net = mGame.net(), limits](const JobBar::Report& report) -> Task<std::shared_ptr<const NetAnalysis>> {
            SearchLimits watched = limits;
            watched.goesOn = report;
            Task<NetAnalysis> task = NetAnalysis::of(net, watched);
            NetAnalysis analysis = co_await task;
            co_return std::make_shared<const NetAnalysis>(std::move(analysis));
        },
        [this](const Result<std::shared_ptr<const NetAnalysis>>& analysis) {
            mAnalysis = analysis.value_or(nullptr);
            showState();
            Q_EMIT changed();
        });
}

void NetAnalyser::showState() {
    mButton->setText(mJob->isBusy() ? tr("Stop") : tr("Analyse"));
    setVisible(mIsWanted && !mAnalysis);
}

} // namespace mimica
