#pragma once

#include "editor/core/workspace/workspace.h"
#include "interpreter/analysis/net_analysis.h"

#include <QElapsedTimer>
#include <QTimer>

namespace mimica {

/// Holds and animates the marking that is shown on the project's net. It follows the run, until the user fires
/// transitions by hand or picks another marking.
class TokenGame : public QObject {
    Q_OBJECT

public:
    /// The animation of tokens passing through a transition.
    struct Flight {
        std::size_t transition;
        /// The animation's progress, from 0 to 1.
        double share;
    };

    TokenGame(Workspace& workspace, QObject* parent);

    [[nodiscard]] const Net& net() const { return mNet; }
    [[nodiscard]] const FiringRules& rules() const { return mRules; }
    /// The current marking, in which tokens that are still being animated have already arrived.
    [[nodiscard]] const Marking& marking() const { return mMarking; }
    [[nodiscard]] std::optional<Flight> flight() const;
    /// The transitions that were fired by hand, or that lead to the marking given to show().
    [[nodiscard]] const FiringSequence& fired() const { return mFired; }

    /// Fires a transition if it is enabled, and returns whether it was.
    bool fire(std::size_t transition);
    /// Fires a sequence from the initial marking, one by one.
    void replay(const FiringSequence& sequence);
    void show(Marking marking, FiringSequence way = {});

Q_SIGNALS:
    /// The net has changed. `behaviour` is false if only names and positions have.
    void netChanged(bool behaviour);
    void changed();

private:
    void followProject();
    void followRun();
    void launch(std::size_t transition, std::chrono::milliseconds duration);

    Workspace& mWorkspace;
    Net mNet;
    FiringRules mRules;
    Marking mMarking;
    FiringSequence mFired;
    /// The transitions that a replay has still to fire, in reverse order.
    FiringSequence mToFire;
    QTimer mPace;
    std::size_t mFlying = 0;
    std::chrono::milliseconds mFlightTime{0};
    QElapsedTimer mSinceLaunch;
    QTimer mFrames;
};

} // namespace mimica
