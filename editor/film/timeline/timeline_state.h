#pragma once

#include "editor/core/workspace/workspace.h"

namespace mimica {

/// The state that all panes of the timeline window share: the picked parts and the playhead. They also make their edits
/// through it.
class TimelineState : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(timeline::Timeline&)>;

    TimelineState(Workspace& workspace, QObject* parent);

    [[nodiscard]] Workspace& workspace() const { return mWorkspace; }
    [[nodiscard]] const Project& project() const { return *mProject; }
    [[nodiscard]] const timeline::Timeline& timeline() const { return *mProject->timeline; }

    /// The picked parts, in the order in which they were picked.
    [[nodiscard]] const std::vector<timeline::Part>& picked() const { return mPicked; }
    /// The part that was picked last, or Part::None.
    [[nodiscard]] timeline::Part current() const { return mPicked.empty() ? timeline::Part::None : mPicked.back(); }
    /// The tracks that an operation applies to: those that hold the picked parts, or all shown tracks if nothing is
    /// picked.
    [[nodiscard]] std::vector<timeline::Part> operands() const;
    void pick(std::vector<timeline::Part> parts);

    [[nodiscard]] double playhead() const { return mPlayhead; }
    /// The playhead, rounded to a tenth of a step.
    [[nodiscard]] timeline::Time now() const { return {std::llround(mPlayhead * 10), 10}; }
    void seek(double time);

    /// Applies `change` and then timeline::tidy(), as one undo step. If the edit is refused, nothing changes,
    /// problemChanged() gives the reason, and the result is false.
    bool edit(const QString& description, const Change& change);
    /// Like edit(), but then picks the part that `change` returns.
    void make(const QString& description, const std::function<timeline::Part(timeline::Timeline&)>& change);
    /// Moves and stretches a part, unless that would go against its tie.
    void place(timeline::Part part, const timeline::Span& span);
    void erasePicked();
    /// Shows the user why something cannot be done.
    void complain(const QString& problem) { Q_EMIT problemChanged(problem); }

Q_SIGNALS:
    /// The project has changed, or an edit was refused and fields must show the old values again.
    void changed();
    void pickChanged();
    void playheadMoved();
    /// Gives the reason why an edit was refused, or an empty text after one that worked.
    void problemChanged(const QString& problem);

private:
    void follow();

    Workspace& mWorkspace;
    /// The project that the panes show. The previous one is kept alive until every pane has handled changed().
    ProjectPtr mProject;
    std::vector<timeline::Part> mPicked;
    double mPlayhead = 0;
};

} // namespace mimica
