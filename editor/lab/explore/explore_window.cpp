#include "editor/lab/explore/explore_window.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/visual/edit/probe.h"
#include "editor/behaviour/sketch/conditions_editor.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/discovery_words.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/job_bar.h"
#include "editor/core/widgets/layouts.h"
#include "editor/core/widgets/verdict_row.h"
#include "interpreter/start.h"
#include "stage/platform/host.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QSpinBox>

namespace mimica {
namespace {

using Question = ExplorationQuery::Question;

/// The ids of the rules that can fire: branches of enabled cards that do more than call methods, and the net's
/// transitions.
std::set<Id> rulesOf(const Project& project) {
    std::set<Id> rules;
    for (const CharacterClass* type : project.cardOwners()) {
        for (const Card& card : type->cards) {
            for (const Branch& branch : card.branches) {
                if (card.enabled &&
                    std::ranges::count(branch.actions, &kinds::call(), &Clause::kind) < std::ssize(branch.actions)) {
                    rules.insert(branch.id);
                }
            }
        }
    }
    std::ranges::transform(project.net.transitions, std::inserter(rules, rules.end()), &Net::Transition::id);
    return rules;
}

QSpinBox* limitBox(const QString& name, const QString& suffix, int least, int usual) {
    auto* box = new WholeNumberBox;
    box->setAccessibleName(name);
    box->setRange(least, 99'999);
    box->setValue(usual);
    box->setSuffix(suffix);
    return box;
}

} // namespace

ExploreWindow::ExploreWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace),
      mSituation(workspace.document().project(), directorId, Frame::World, Branch()),
      mQuestions(new QButtonGroup(this)), mConditions(new ConditionsEditor(workspace, mSituation)),
      mKeyRow(new QGridLayout), mKeyHint(controls::paragraph({}, "hint")),
      mSeconds(limitBox(tr("Most time"), tr(" seconds"), 1, 60)),
      mMegabytes(limitBox(tr("Most memory"), " MB", 16, 1000)),
      mAsk(controls::button({}, {}, "green", [this] { askOrStop(); })), mJob(new JobBar(tr("States seen"))),
      mAnswer(new VerdictRow), mDetail(controls::paragraph({})), mCoverage(controls::paragraph({}, "hint")) {
    setAttribute(Qt::WA_DeleteOnClose);
    if (platform::isInBrowser()) {
        // A page has 2 GB in all.
        mMegabytes->setMaximum(mMegabytes->value());
    }
    setWindowTitle(tr("Explore"));
    mAsk->setDefault(true);
    mJob->setFormat(tr("States seen: %1").arg("%v"));
    auto* results = new QFrame;
    results->setObjectName("gadget");
    auto* lines = new QVBoxLayout(results);
    for (QWidget* part : std::array<QWidget*, 4>{mJob, mAnswer, mDetail, mCoverage}) {
        lines->addWidget(part);
    }
    lines->addStretch();
    QScrollArea* area = controls::scrolling(results);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("What would you like to know?"), "heading"));
    layout->addLayout(makeQuestions());
    layout->addWidget(mKeyHint);
    layout->addLayout(mKeyRow);
    layout->addLayout(makeLimits());
    layout->addWidget(area, 1);

    connect(mConditions, &ConditionsEditor::edited, this, [this](const Sketch& sketch) {
        mSituation = sketch;
        mConditions->present(sketch);
        forget();
    });
    connect(&workspace, &Workspace::changed, this, &ExploreWindow::followProject);
    connect(&workspace.run(), &Run::restarted, &mReplay, &QTimer::stop);
    connect(&mReplay, &QTimer::timeout, this, [this] {
        Run& run = mWorkspace.run();
        run.isPlaying() || run.targetStep() >= run.history().last() ? mReplay.stop() : run.seek(run.targetStep() + 1);
    });
    followProject();
    // Place the window over the rules pane, so that the stage stays visible.
    resize(470, 600);
    move(parent->mapToGlobal(QPoint(parent->width() - width() - 8, 90)));
}

QLayout* ExploreWindow::makeQuestions() {
    auto* column = new QVBoxLayout;
    for (const QString& text : {tr("Can it be won, and in how few steps?"), tr("Can I get stuck?"),
                                tr("Can this ever happen?"), tr("Which rules never fire?")}) {
        auto* choice = new QRadioButton(text);
        mQuestions->addButton(choice, static_cast<int>(mQuestions->buttons().size()));
        column->addWidget(choice);
    }
    column->insertWidget(static_cast<int>(Question::Situation) + 1, mConditions);
    mQuestions->button(0)->setChecked(true);
    connect(mQuestions, &QButtonGroup::idToggled, this, &ExploreWindow::forget);
    return column;
}

QLayout* ExploreWindow::makeLimits() {
    auto* row = new QHBoxLayout;
    row->addWidget(controls::label(tr("At most")));
    row->addWidget(mSeconds);
    row->addWidget(mMegabytes);
    row->addWidget(mAsk, 1);
    return row;
}

Question ExploreWindow::question() const {
    return static_cast<Question>(mQuestions->checkedId());
}

void ExploreWindow::followProject() {
    const ProjectPtr& project = mWorkspace.document().project();
    // Renumber the conditions, since the project may have used their ids for something else meanwhile.
    Project scratch = *project;
    Card card{.branches = {mSituation.branch()}};
    const BranchContext context{scratch, directorId, mSituation.branch(), Frame::World};
    std::erase_if(card.branches.front().conditions,
                  [&](const Clause& one) { return !missingIn(context, one).empty(); });
    prune(scratch, directorId, card.branches.front());
    card = edits::renumbered(scratch, card);
    mSituation = {std::make_shared<const Project>(std::move(scratch)), directorId, Frame::World, card.branches.front()};
    mConditions->present(mSituation);

    offerInputs();
    forget();
}

void ExploreWindow::offerInputs() {
    constexpr int inRow = 5;
    const Sensitivity sensitivity(*mWorkspace.document().program());
    discardContents(*mKeyRow);
    const auto offer = [this](const QString& name, bool isUsed, const std::function<void(bool)>& use) {
        auto* box = new QCheckBox(name);
        box->setChecked(isUsed);
        connect(box, &QCheckBox::toggled, this, [this, use](bool on) {
            use(on);
            forget();
        });
        mKeyRow->addWidget(box, mKeyRow->count() / inRow, mKeyRow->count() % inRow);
    };
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (sensitivity.keys().test(key)) {
            offer(Sentences::key(std::string(keyNames[key])), mKeys.test(key),
                  [this, key](bool on) { mKeys.set(key, on); });
        }
    }
    if (sensitivity.readsDashboard) {
        offer(tr("Dashboard"), mUsesDashboard, [this](bool on) { mUsesDashboard = on; });
    }
    const QString clicks = sensitivity.readsClicks() ? tr("It tries every click that matters.") + " " : QString();
    mKeyHint->setText(clicks + (mKeyRow->count() > 0 ? tr("The player may use these, alone or together:")
                                                     : tr("No rule waits for a key.")));
}

void ExploreWindow::forget() {
    mJob->cancel();
    mReplay.stop();
    mConditions->setVisible(question() == Question::Situation);
    mAsk->setText(tr("Find Out"));
    mAnswer->present({});
    mDetail->hide();
    mCoverage->setText(
        tr("Mimica plays the scene “%1” in as many ways as it can. A big game may have too many to try them all.")
            .arg(QString::fromStdString(mWorkspace.scene().name)));
}

ExplorationQuery ExploreWindow::query() const {
    const Run& run = mWorkspace.run();
    ExplorationQuery asked{mWorkspace.document().program(),
                           question(),
                           run.firstScene(),
                           run.settings(),
                           run.seed(),
                           mKeys,
                           mUsesDashboard};
    if (asked.question == Question::Situation) {
        Project project = mSituation.project();
        project.nextId = std::max(project.nextId, mSituation.nextId());
        asked.probe = addProbe(project, mSituation.branch());
        asked.program = orFail(programOf(project));
    } else if (asked.question == Question::Rules) {
        asked.rules = rulesOf(mWorkspace.project());
    }
    return asked;
}

void ExploreWindow::askOrStop() {
    const bool stops = mJob->isBusy();
    forget();
    if (stops) {
        mAnswer->present(tr("Unknown. The search was stopped."));
    } else if (question() == Question::Situation && mSituation.branch().conditions.empty()) {
        mAnswer->present(tr("First add a condition, to say what you are looking for."));
    } else if (const Result<ExplorationQuery> asked = attempt([this] { return query(); }); !asked) {
        mAnswer->present(describe(asked.error()), false);
    } else {
        const SearchLimits limits{.bytes = static_cast<std::size_t>(mMegabytes->value()) << 20U,
                                  .time = std::chrono::seconds(mSeconds->value())};
        constexpr std::size_t usualBytesOfState = 100;
        mAsk->setText(tr("Stop"));
        mJob->start(
            limits.bytes / usualBytesOfState,
            [asked = *asked, limits](const JobBar::Report& report) -> Task<ExplorationResult> {
                SearchLimits watched = limits;
                watched.goesOn = report;
                Result<ExplorationResult> found = co_await explore(asked, watched);
                co_return orFail(std::move(found));
            },
            [this, asked = *asked](const Result<ExplorationResult>& discovery) { present(asked, discovery); });
    }
}

void ExploreWindow::present(const ExplorationQuery& asked, const Result<ExplorationResult>& discovery) {
    mAsk->setText(tr("Find Out"));
    if (!discovery) {
        mAnswer->present(describe(discovery.error()), false);
        return;
    }
    const auto show = [this, asked, witness = discovery->witness.value_or(Witness())] { replay(asked, witness); };
    const std::optional<bool> answer = discovery->answer;
    mAnswer->present(DiscoveryWords::answer(asked.question, *discovery),
                     answer ? std::optional(*answer != (asked.question == Question::Stuck)) : std::nullopt,
                     discovery->witness ? show : std::function<void()>());
    mDetail->setText(DiscoveryWords::detail(mWorkspace.project(), *discovery));
    mDetail->setVisible(!mDetail->text().isEmpty());
    QStringList unticked;
    for (int index = 0; index < mKeyRow->count(); ++index) {
        if (const auto* box = static_cast<const QCheckBox*>(mKeyRow->itemAt(index)->widget()); !box->isChecked()) {
            unticked << box->text();
        }
    }
    mCoverage->setText(
        (unticked.isEmpty() ? QString() : tr("That is without using: %1.").arg(unticked.join(", ")) + " ") +
        DiscoveryWords::coverage(*discovery));
}

void ExploreWindow::replay(const ExplorationQuery& asked, const Witness& witness) {
    Run& run = mWorkspace.run();
    const std::vector<Input>& inputs = witness.inputs;
    std::vector<State> states;
    std::ranges::transform(witness.states, std::back_inserter(states),
                           [&](const State& state) { return carryOver(*asked.program, state, *run.program()); });
    Q_EMIT stageWanted();
    run.repeat(witness.seed.value_or(asked.seed), asked.settings, asked.scene);
    run.loadTrace(inputs, states);
    // Replay slowly enough for the user to follow each key.
    mReplay.start(std::chrono::milliseconds(
        qRound(1000 / std::min(mWorkspace.project().speed, inputs.size() > 200 ? 30.0 : 6.0))));
}

} // namespace mimica
