#include "editor/assets/pictures/paint_document.h"

#include "editor/assets/pictures/picture_library.h"

#include <algorithm>
#include <utility>

namespace mimica {
namespace {

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

bool isNewAndBlank(const PaintDocument::Page& page) {
    return page.picture.id == Id::None && page.image == blankImage(page.image.size());
}

} // namespace

/// Holds the state before and after, which share every image that did not change.
class PaintDocument::Step : public QUndoCommand {
public:
    Step(PaintDocument& painting, State after)
        : mPainting(painting), mBefore(painting.mState), mAfter(std::move(after)) {}

    void undo() override { mPainting.become(mBefore); }
    void redo() override { mPainting.become(mAfter); }

private:
    PaintDocument& mPainting;
    State mBefore;
    State mAfter;
};

void PaintDocument::State::append(const Page& added) {
    current = pages.size();
    pages.push_back(added);
}

void PaintDocument::State::appendCopy() {
    append(Page(page()));
    page().picture.id = Id::None;
    page().picture.name.clear();
    page().usual = false;
    page().isFrame = true;
}

void PaintDocument::State::openFlipBook(Flipping::When when) {
    if (flipping.when == Flipping::When::Never) {
        flipping.when = when;
        std::ranges::for_each(pages, [](Page& one) { one.isFrame = false; });
    }
}

PaintDocument::PaintDocument(const PictureTarget& target, const Artwork& artwork, QObject* parent)
    : QObject(parent), mSize(target.shape.scaled(sideFor(target.use), sideFor(target.use), Qt::KeepAspectRatio)
                                 .toSize()
                                 .expandedTo({1, 1})),
      mFit(target.use == PictureUse::Backdrop ? Fit::Cover : Fit::Inside) {
    // Each step holds a whole image, of up to 4 MB.
    mHistory.setUndoLimit(100);
    for (const Picture& picture : artwork.pictures.empty() ? std::vector{Picture()} : artwork.pictures) {
        mState.pages.push_back(pageOf(picture));
        mState.pages.back().isFrame =
            artwork.frames.empty() || std::ranges::count(artwork.frames, mState.pages.size() - 1) > 0;
    }
    mState.current = artwork.usual.value_or(0);
    mState.page().usual = artwork.usual || artwork.pictures.empty();
    mState.turning = artwork.turning;
    mState.flipping = artwork.flipping;
}

PaintDocument::Page PaintDocument::pageOf(const Picture& picture) const {
    return {picture, picture.bytes->empty() ? blankImage(mSize) : renderPicture(picture, mSize, mFit)};
}

Artwork PaintDocument::artwork() const {
    Artwork artwork{{.turning = mState.turning}, mState.flipping};
    for (const Page& one : pages()) {
        artwork.usual = one.usual ? std::optional(isNewAndBlank(one) ? 0 : artwork.pictures.size()) : artwork.usual;
        if (!isNewAndBlank(one)) {
            if (one.isFrame) {
                artwork.frames.push_back(artwork.pictures.size());
            }
            artwork.pictures.push_back(one.painted ? pictureOf(one.image, one.picture.name) : one.picture);
            artwork.pictures.back().id = one.picture.id;
        }
    }
    return artwork;
}

void PaintDocument::select(std::size_t index) {
    if (std::exchange(mState.current, index) != index) {
        Q_EMIT changed();
    }
}

void PaintDocument::setTurning(Turning turning) {
    edit([&](State& state) { state.turning = turning; });
}

void PaintDocument::setFlipping(const Flipping& flipping) {
    edit([&](State& state) {
        const bool starts = state.flipping.when == Flipping::When::Never && flipping.when != Flipping::When::Never;
        const std::optional<Artwork> ready =
            starts && !page().painted ? PictureLibrary::flipBookOf(page().picture) : std::nullopt;
        const auto holdsSecond = [&](const Page& one) { return one.picture.bytes == ready->pictures.back().bytes; };
        if (ready && std::ranges::none_of(pages(), holdsSecond)) {
            state.openFlipBook(flipping.when);
            state.page().isFrame = true;
            state.append(pageOf(ready->pictures.back()));
        } else if (starts && std::ranges::count(pages(), true, &Page::isFrame) < 2) {
            state.page().isFrame = true;
            state.appendCopy();
        }
        state.flipping = flipping;
    });
}

void PaintDocument::setFrame(std::size_t index, bool isFrame) {
    edit([&](State& state) { state.pages.at(index).isFrame = isFrame; });
}

void PaintDocument::addBlank() {
    edit([&](State& state) { state.append(pageOf({})); });
}

void PaintDocument::add(const std::vector<Picture>& pictures) {
    edit([&](State& state) {
        if (pictures.size() > 1) {
            state.openFlipBook(Flipping::When::Always);
        }
        for (const Picture& picture : pictures) {
            if (isNewAndBlank(state.page())) {
                state.page().usual = std::exchange(state.page(), pageOf(picture)).usual;
            } else {
                state.append(pageOf(picture));
            }
        }
    });
}

void PaintDocument::paint(const QImage& image) {
    if (image != page().image) {
        edit([&](State& state) {
            state.page().image = image;
            state.page().painted = true;
        });
    }
}

void PaintDocument::clear() {
    paint(blankImage(mSize));
}

void PaintDocument::startFrom(const Picture& picture) {
    edit([&](State& state) {
        Page& target = state.page();
        target.picture.format = picture.format;
        target.picture.bytes = picture.bytes;
        target.image = pageOf(picture).image;
        target.painted = false;
    });
}

void PaintDocument::copy() {
    edit([](State& state) { state.appendCopy(); });
}

void PaintDocument::replaceByFrames(const std::vector<Picture>& frames) {
    std::vector<Page> cut;
    std::ranges::transform(frames, std::back_inserter(cut), [this](const Picture& frame) { return pageOf(frame); });
    // The first frame takes the sheet's place, also in the rules that show it.
    cut.front().picture.id = page().picture.id;
    cut.front().picture.name = page().picture.name;
    cut.front().usual = page().usual;
    edit([&](State& state) {
        state.openFlipBook(Flipping::When::Always);
        const auto place = state.pages.erase(state.pages.begin() + static_cast<std::ptrdiff_t>(state.current));
        state.pages.insert(place, cut.begin(), cut.end());
    });
}

void PaintDocument::moveBy(int places) {
    if (const std::size_t other = current() + static_cast<std::size_t>(places); other < pages().size()) {
        edit([&](State& state) {
            std::swap(state.page(), state.pages[other]);
            state.current = other;
        });
    }
}

void PaintDocument::rename(const std::string& name) {
    edit([&](State& state) { state.page().picture.name = name; });
}

void PaintDocument::remove() {
    if (pages().size() > 1) {
        edit([&](State& state) {
            state.pages.erase(state.pages.begin() + static_cast<std::ptrdiff_t>(state.current));
            state.current = std::min(state.current, state.pages.size() - 1);
            state.pages.front().usual = state.pages.front().usual || page().usual;
        });
    }
}

void PaintDocument::makeUsual() {
    edit([](State& state) {
        for (Page& one : state.pages) {
            one.usual = &one == &state.page();
        }
    });
}

void PaintDocument::edit(const std::function<void(State&)>& change) {
    State state = mState;
    change(state);
    if (state.pages != mState.pages || state.turning != mState.turning || state.flipping != mState.flipping) {
        mHistory.push(new Step(*this, std::move(state)));
    }
}

void PaintDocument::become(const State& state) {
    mState = state;
    Q_EMIT changed();
}

} // namespace mimica
