#pragma once

#include "editor/core/workspace/workspace.h"

namespace mimica {

/// What all panes of the timeline share: the parts that are picked, the playhead, and the way to edit.
class TimelineState : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(timeline::Timeline&)>;

    TimelineState(Workspace& workspace, QObject* parent);

    [[nodiscard]] Workspace& workspace() const { return mWorkspace; }
    [[nodiscard]] const Project& project() const { return *mProject; }
    [[nodiscard]] const timeline::Timeline& timeline() const { return *mProject->timeline; }

    /// In the order in which they were picked.
    [[nodiscard]] const std::vector<timeline::Part>& picked() const { return mPicked; }
    /// The one that was picked last; none where nothing is.
    [[nodiscard]] timeline::Part current() const { return mPicked.empty() ? timeline::Part::None : mPicked.back(); }
    /// The tracks that hold the picked parts; with nothing picked, all that are shown.
    [[nodiscard]] std::vector<timeline::Part> operands() const;
    void pick(std::vector<timeline::Part> parts);

    [[nodiscard]] double playhead() const { return mPlayhead; }
    /// The playhead, to a tenth of a step.
    [[nodiscard]] timeline::Time now() const { return {std::llround(mPlayhead * 10), 10}; }
    void seek(double time);

    /// One undo step, tidied. On a refusal nothing changes, and said() gives the reason.
    bool edit(const QString& description, const Change& change);
    /// The same, and then it picks the part that `change` returns.
    void make(const QString& description, const std::function<timeline::Part(timeline::Timeline&)>& change);
    /// Moves and stretches a part, unless that would go against its tie.
    void place(timeline::Part part, const timeline::Span& span);
    void erasePicked();
    /// Shows the user why something cannot be done.
    void complain(const QString& problem) { Q_EMIT said(problem); }

Q_SIGNALS:
    /// The project is different, or an edit was refused and fields must show the old values again.
    void changed();
    void pickChanged();
    void playheadMoved();
    /// Empty after an edit that has worked.
    void said(const QString& problem);

private:
    void follow();

    Workspace& mWorkspace;
    /// What the panes show, which lasts until they have all heard of a change.
    ProjectPtr mProject;
    std::vector<timeline::Part> mPicked;
    double mPlayhead = 0;
};

} // namespace mimica
