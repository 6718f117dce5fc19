#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QRadioButton;
class QSpinBox;

namespace mimica {

/// A stretch of a run. It owns all that it needs, so it can be played on another thread.
struct Footage {
    using Use = std::function<Task<bool>(const Moment&)>;

    std::uint64_t steps = 0;
    /// Calls its argument with each moment, until that returns false or the stretch ends. Throws Failure.
    std::function<Task<>(const Use&)> play;
};

/// Chooses between a stretch of the run that is on the stage and a fresh run.
class FootageField : public QWidget {
    Q_OBJECT

public:
    explicit FootageField(Workspace& workspace);

    /// Adds a third choice. While that is checked, footage() means nothing.
    QRadioButton* addChoice(const QString& text);
    [[nodiscard]] Footage footage() const;

Q_SIGNALS:
    void changed();

private:
    Workspace& mWorkspace;
    QRadioButton* mPlayed;
    QSpinBox* mFrom;
    QSpinBox* mTo;
    QRadioButton* mFresh;
    QSpinBox* mSteps;
};

} // namespace mimica
