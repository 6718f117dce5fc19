#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QPushButton;

namespace mimica {

class PointerRing;

/// The first lesson: a bar that says what to do next in the real studio. It works that out from the project, so
/// Undo, or doing things in another order, cannot make it lose its place.
class Lesson : public QFrame {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t { Building, Teaching, Taught, Asking, Correcting, Corrected };

    /// The lesson finds the widgets that it points at in `window`, by their object names.
    Lesson(Workspace& workspace, QWidget& window);
    ~Lesson() override;

    void setActivity(Activity activity);

Q_SIGNALS:
    void finished();
    void moreWanted();

private:
    enum class Task : std::uint8_t { Make, Place, Teach, Show, Keep, Play, Ask, Correct, ShowBetter, Accept, End };

    [[nodiscard]] Task task() const;
    void refresh();

    Workspace& mWorkspace;
    QWidget& mWindow;
    QLabel* mCount;
    QLabel* mText;
    QPushButton* mMore;
    QPointer<PointerRing> mRing;
    Activity mActivity = Activity::Building;
    std::optional<Task> mShown;
    bool mHasPlayed = false;
    bool mHasAsked = false;
};

} // namespace mimica
