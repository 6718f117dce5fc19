#pragma once

#include "asmobj/visual/edit/class_pictures.h"
#include "editor/assets/pictures/subject.h"
#include "stage/media/picture_loader.h"

#include <QImage>
#include <QUndoStack>

#include <functional>
#include <vector>

namespace mimica {

/// The pictures that are being painted, with an undo history of their own. Each edit is one step.
class Easel : public QObject {
    Q_OBJECT

public:
    struct Page {
        /// What it was before any stroke, so that an SVG that is only looked at stays one. No bytes for a blank page.
        Picture picture;
        QImage image;
        bool painted = false;
        bool usual = false;

        bool operator==(const Page&) const = default;
    };

    /// An empty outfit gives one blank page.
    Easel(const Subject& subject, const Outfit& outfit, QObject* parent = nullptr);

    [[nodiscard]] QUndoStack& history() { return mHistory; }
    [[nodiscard]] const std::vector<Page>& pages() const { return mState.pages; }
    [[nodiscard]] std::size_t current() const { return mState.current; }
    [[nodiscard]] const Page& page() const { return mState.pages[mState.current]; }
    [[nodiscard]] Turning turning() const { return mState.turning; }
    /// Leaves out new pages with nothing on them.
    [[nodiscard]] Outfit outfit() const;

    void select(std::size_t index);
    void setTurning(Turning turning);
    void addBlank();
    /// The first takes the place of a new page with nothing on it.
    void add(const std::vector<Picture>& pictures);

    // These are about the current page.
    void paint(const QImage& image);
    void clear();
    void startFrom(const Picture& picture);
    void copy();
    void rename(const std::string& name);
    /// Does nothing to the only page.
    void remove();
    void makeUsual();

Q_SIGNALS:
    void changed();

private:
    struct State {
        std::vector<Page> pages;
        std::size_t current = 0;
        Turning turning = Turning::Rotate;

        [[nodiscard]] Page& page() { return pages[current]; }
        void append(const Page& added);
    };
    class Step;

    [[nodiscard]] Page pageOf(const Picture& picture) const;
    void edit(const std::function<void(State&)>& change);
    void become(const State& state);

    QSize mSize;
    Fit mFit;
    State mState;
    QUndoStack mHistory;
};

} // namespace mimica
