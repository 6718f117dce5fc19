#pragma once

#include "editor/assets/pictures/artwork.h"
#include "editor/assets/pictures/picture_target.h"
#include "stage/media/picture_loader.h"

#include <QImage>
#include <QUndoStack>

#include <functional>
#include <vector>

namespace mimica {

/// The pictures that are being painted, with an undo history of their own. Each edit is one step.
class PaintDocument : public QObject {
    Q_OBJECT

public:
    struct Page {
        /// The picture as it was before any stroke, so that an SVG that is not painted on stays an SVG. A blank page
        /// has no bytes.
        Picture picture;
        QImage image;
        bool painted = false;
        /// Whether this is the picture that the class shows by default.
        bool usual = false;
        /// Whether the flip-book, if there is one, shows this picture.
        bool isFrame = true;

        bool operator==(const Page&) const = default;
    };

    /// If there are no pictures to start from, the document gets one blank page.
    PaintDocument(const PictureTarget& target, const Artwork& artwork, QObject* parent = nullptr);

    [[nodiscard]] QUndoStack& history() { return mHistory; }
    [[nodiscard]] const std::vector<Page>& pages() const { return mState.pages; }
    [[nodiscard]] std::size_t current() const { return mState.current; }
    [[nodiscard]] const Page& page() const { return mState.pages[mState.current]; }
    [[nodiscard]] Turning turning() const { return mState.turning; }
    [[nodiscard]] const Flipping& flipping() const { return mState.flipping; }
    /// Returns the pictures as they are painted so far, leaving out new pages that are still blank.
    [[nodiscard]] Artwork artwork() const;

    void select(std::size_t index);
    void setTurning(Turning turning);
    /// A flip-book that starts gets a second frame if it needs one: the library's, or else a copy to paint on.
    void setFlipping(const Flipping& flipping);
    void setFrame(std::size_t index, bool isFrame);
    void addBlank();
    /// Adds a page for each picture. If the current page is new and still blank, the first picture replaces it.
    /// Several pictures become the flip-book, unless there is one.
    void add(const std::vector<Picture>& pictures);

    // The following functions act on the current page.
    void paint(const QImage& image);
    void clear();
    void startFrom(const Picture& picture);
    void copy();
    /// Replaces the page by the frames that it has been cut into, which join the flip-book.
    void replaceByFrames(const std::vector<Picture>& frames);
    /// Moves the page up or down the list, by -1 or 1.
    void moveBy(int places);
    void rename(const std::string& name);
    /// Removes the current page, unless it is the only one.
    void remove();
    void makeUsual();

Q_SIGNALS:
    void changed();

private:
    struct State {
        std::vector<Page> pages;
        std::size_t current = 0;
        Turning turning = Turning::Rotate;
        Flipping flipping;

        [[nodiscard]] Page& page() { return pages[current]; }
        void append(const Page& added);
        void appendCopy();
        /// If there is no flip-book, starts one that has no frames yet.
        void openFlipBook(Flipping::When when);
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
