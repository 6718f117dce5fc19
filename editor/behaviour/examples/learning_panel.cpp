#include "editor/behaviour/examples/learning_panel.h"

#include "asmobj/visual/edit/example_edits.h"
#include "asmobj/visual/edit/habits.h"
#include "editor/behaviour/examples/proposal_words.h"
#include "editor/behaviour/examples/step_picture.h"
#include "editor/behaviour/sketch/branch_line.h"
#include "editor/core/document/locks.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "interpreter/learn/branch_parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mimica {
namespace {

QFrame* emptyCard(const QString& name) {
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setAccessibleName(name);
    return card;
}

/// How many cells away the furthest character of a situation is.
int spreadOf(const Situation& situation, int grid) {
    double furthest = 1;
    for (const Placement<Id>& one : situation.characters) {
        const Point offset = offsetIn(situation, grid, one.position) * (1.0 / grid);
        furthest = std::max({furthest, std::abs(offset.x), std::abs(offset.y)});
    }
    return static_cast<int>(std::round(std::min(furthest, 1.0 * sight)));
}

} // namespace

LearningPanel::LearningPanel(Workspace& workspace, bool canTry, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mCanTry(canTry), mLayout(new QVBoxLayout(this)) {
    mLayout->setContentsMargins({});
    mLayout->setSpacing(4);
}

void LearningPanel::say(const QString& remark) {
    mJobs.cancel();
    discardContents(*mLayout);
    if (!remark.isEmpty()) {
        mLayout->addWidget(controls::paragraph(remark, "warning"));
    }
}

void LearningPanel::learnFrom(Project project, Id type) {
    mProject = std::move(project);
    mType = type;
    say({});
    mLayout->addWidget(controls::paragraph(tr("Thinking…"), "hint"));
    LearningOptions options{.familyName = tr("Obstacle").toStdString(), .methodName = tr("Own way").toStdString()};
    for (const CharacterClass& one : mProject.classes) {
        if (isLocked(mProject, one.id) && !mWorkspace.document().isUnlocked()) {
            options.locked.insert(one.id);
        }
    }
    mJobs.start(
        [project = mProject, type, options](const JobRunner::IsCancelled& /*isCancelled*/) {
            return attemptTask(learn(project, type, options));
        },
        [this](const Result<Findings>& findings) { present(findings); });
}

void LearningPanel::revise(const Document::Change& change) {
    Project project = mProject;
    if (const Result<void> done = attempt([&] { change(project); })) {
        learnFrom(std::move(project), mType);
    } else {
        mWorkspace.tell(describe(done.error()));
    }
}

void LearningPanel::keep(const Project& project) {
    // The edit deletes this panel, and so what it is given must be a copy.
    mWorkspace.document().edit(tr("Learn from Correction"), [kept = project](Project& edited) { edited = kept; });
}

void LearningPanel::present(const Result<Findings>& findings) {
    const auto offerToKeep = [this](const QString& text) {
        if (mProject != mWorkspace.project()) {
            mLayout->addWidget(controls::button("done", text, "", [this] { keep(mProject); }), 0, Qt::AlignRight);
        }
    };
    say({});
    if (!findings) {
        say(describe(findings.error()));
    } else if (findings->contradiction) {
        mLayout->addWidget(contradictionCard(*findings->contradiction));
    } else if (findings->isAlreadyRight) {
        mLayout->addWidget(controls::paragraph(tr("The rules fit all the examples as they are."), "success"));
        offerToKeep(tr("Keep the examples"));
    } else if (findings->proposals.empty()) {
        say(tr("Mimica found no rule that fits this and all that you showed before. It only looks three cells far. If "
               "something further away matters, click it."));
        offerToKeep(tr("Keep it as an example anyway"));
    } else {
        mLayout->addWidget(controls::label(tr("Is this what you mean?"), "heading"));
        for (const Project& proposal : findings->proposals) {
            mLayout->addWidget(
                proposalCard(std::make_shared<const Project>(proposal), &proposal == &findings->proposals.front()));
        }
        if (!findings->question.empty()) {
            // After the best proposal, so that it is in sight.
            mLayout->insertWidget(2, questionCard(findings->question));
        }
        Q_EMIT proposed();
    }
}

QWidget* LearningPanel::proposalCard(const ProjectPtr& proposal, bool isBest) {
    QFrame* card = emptyCard(tr("Proposal"));
    card->setProperty("closed", true);
    card->setProperty("draft", isBest);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(8, 6, 6, 4);
    column->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    QLabel* headline = controls::paragraph(ProposalWords::of(mProject, *proposal, mType), "phrase");
    headline->setObjectName("proposal");
    top->addWidget(headline, 1);
    if (mCanTry) {
        top->addWidget(controls::button("try", tr("Try it"), "", [this, proposal] { Q_EMIT trialWanted(*proposal); }));
    }
    QPushButton* use = controls::button(isBest ? "done" : "", tr("Use this"), isBest ? "green" : "",
                                        [this, proposal] { keep(*proposal); });
    use->setObjectName(isBest ? "useThis" : "");
    top->addWidget(use);
    column->addLayout(top);
    for (const Id id : ProposalWords::cardsToShow(mProject, *proposal)) {
        const Id owner = proposal->ownerOf(id)->id;
        if (owner != mType) {
            column->addWidget(controls::paragraph(Sentences::every(*proposal, owner), "hint"));
        }
        const Card& changed = *proposal->findCard(id);
        for (std::size_t index = 0; index < changed.branches.size(); ++index) {
            column->addWidget(branchLine(proposal, owner, changed, index));
        }
    }
    return card;
}

QWidget* LearningPanel::questionCard(const std::vector<Example>& answers) {
    QFrame* card = emptyCard(tr("Question"));
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(8, 4, 6, 6);
    grid->setVerticalSpacing(2);
    grid->addWidget(controls::paragraph((tr("Not sure? Click what should happen here.") + "  " +
                                         ProposalWords::keysOf(answers.front().situation))
                                            .trimmed(),
                                        "phrase"),
                    0, 0, 1, 6);
    const std::vector<Enactment> steps =
        attempt([&] { return enactmentsOf(mProject, answers); }).value_or(std::vector<Enactment>());
    int reach = spreadOf(answers.front().situation, mProject.grid);
    std::ranges::for_each(steps, [&](const Enactment& step) { reach = reachOf(step, reach); });
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Example& answer = answers[index];
        if (index == 0) {
            auto* before = new QLabel;
            before->setPixmap(stagePicture(steps[0], steps[0].before.state, reach, devicePixelRatioF()));
            grid->addWidget(before, 1, 0);
            grid->addWidget(controls::label(QStringLiteral("→"), "hint"), 1, 1);
        }
        const Id type = answer.situation.actor().type;
        const Frame frame = habits::usualFrame(mProject, type);
        const Branch shown = learning::reframed(answer.shown, answer.frame, frame, answer.situation, mProject.grid);
        const QString words = Sentences({mProject, type, shown, frame}).actions();
        QToolButton* button = controls::tool(
            {}, {}, "answer", [this, answer] { revise([&](Project& project) { remember(project, answer); }); });
        const QPixmap after = stagePicture(steps[index], steps[index].after, reach, devicePixelRatioF());
        button->setIcon(after);
        button->setIconSize(after.deviceIndependentSize().toSize());
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setAccessibleName(words);
        grid->addWidget(button, 1, 2 + static_cast<int>(index));
        QLabel* caption = controls::paragraph(words, "hint");
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        grid->addWidget(caption, 2, 2 + static_cast<int>(index));
    }
    grid->setColumnStretch(5, 1);
    return card;
}

QWidget* LearningPanel::contradictionCard(const Contradiction& contradiction) {
    QFrame* card = emptyCard(tr("Two examples that disagree"));
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(8, 6, 6, 6);
    grid->addWidget(controls::paragraph(
                        tr("These two look the same, but you asked for different things. Which is right?"), "phrase"),
                    0, 0, 1, 2);
    const std::array places{contradiction.earlier, contradiction.later};
    const auto exampleAt = [](auto& project, ExampleRef place) {
        return project.classAt(place.type).examples.begin() + static_cast<std::ptrdiff_t>(place.index);
    };
    const std::array examples{*exampleAt(mProject, places[0]), *exampleAt(mProject, places[1])};
    const std::vector<Enactment> steps =
        attempt([&] { return enactmentsOf(mProject, examples); }).value_or(std::vector<Enactment>());
    for (std::size_t side = 0; side < steps.size(); ++side) {
        const auto column = static_cast<int>(side);
        grid->addWidget(stepPictures(steps[side], std::max(reachOf(steps[0]), reachOf(steps[1]))), 1, column);
        grid->addWidget(controls::paragraph(ProposalWords::of(mProject, examples.at(side))), 2, column);
        grid->addWidget(controls::button("yes", tr("Only this one"), "",
                                         [=, this, other = places.at(1 - side)] {
                                             revise([&](Project& project) {
                                                 project.classAt(other.type).examples.erase(exampleAt(project, other));
                                             });
                                         }),
                        3, column);
        grid->setColumnStretch(column, 1);
    }
    grid->addWidget(controls::button("dice", tr("Sometimes one, sometimes the other"), "",
                                     [=, this] {
                                         revise([&](Project& project) {
                                             std::ranges::for_each(places, [&](ExampleRef place) {
                                                 exampleAt(project, place)->kind = Example::Kind::Sometimes;
                                             });
                                         });
                                     }),
                    4, 0, 1, 2);
    return card;
}

} // namespace mimica
