#pragma once

#include "editor/core/workspace/workspace.h"
#include "interpreter/analysis/net_analysis.h"

#include <QElapsedTimer>
#include <QTimer>

namespace mimica {

/// Where the tokens of the project's net are shown: as the run has them, or as they have been played by hand since.
class TokenGame : public QObject {
    Q_OBJECT

public:
    /// Tokens on their way through a transition.
    struct Flight {
        std::size_t transition;
        /// From 0 to 1.
        double share;
    };

    TokenGame(Workspace& workspace, QObject* parent);

    [[nodiscard]] const Net& net() const { return mNet; }
    [[nodiscard]] const TokenRules& rules() const { return mRules; }
    /// With the tokens of a flight where they are going.
    [[nodiscard]] const Marking& marking() const { return mMarking; }
    [[nodiscard]] std::optional<Flight> flight() const;
    /// What has been fired by hand, or has led to the marking that was asked for.
    [[nodiscard]] const FiringSequence& fired() const { return mFired; }

    /// Whether it was enabled.
    bool fire(std::size_t transition);
    /// Fires a sequence from the initial marking, one by one.
    void replay(const FiringSequence& sequence);
    void show(Marking marking, FiringSequence way = {});

Q_SIGNALS:
    /// The net is different; `behaviour` says whether in more than names and positions.
    void netChanged(bool behaviour);
    void changed();

private:
    void followProject();
    void followRun();
    void launch(std::size_t transition, std::chrono::milliseconds duration);

    Workspace& mWorkspace;
    Net mNet;
    TokenRules mRules;
    Marking mMarking;
    FiringSequence mFired;
    /// The rest of a replay, the next last.
    FiringSequence mToFire;
    QTimer mPace;
    std::size_t mFlying = 0;
    std::chrono::milliseconds mFlightTime{0};
    QElapsedTimer mSinceLaunch;
    QTimer mFrames;
};

} // namespace mimica
