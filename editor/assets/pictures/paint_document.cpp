#include "editor/assets/pictures/paint_document.h"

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

PaintDocument::PaintDocument(const PictureTarget& target, const PictureSet& pictureSet, QObject* parent)
    : QObject(parent), mSize(target.shape.scaled(sideFor(target.use), sideFor(target.use), Qt::KeepAspectRatio)
                                 .toSize()
                                 .expandedTo({1, 1})),
      mFit(target.use == PictureUse::Backdrop ? Fit::Cover : Fit::Inside) {
    // Each step holds a whole image, of up to 4 MB.
    mHistory.setUndoLimit(100);
    for (const Picture& picture : pictureSet.pictures.empty() ? std::vector{Picture()} : pictureSet.pictures) {
        mState.pages.push_back(pageOf(picture));
    }
    mState.current = pictureSet.usual.value_or(0);
    mState.page().usual = pictureSet.usual || pictureSet.pictures.empty();
    mState.turning = pictureSet.turning;
}

PaintDocument::Page PaintDocument::pageOf(const Picture& picture) const {
    return {picture, picture.bytes->empty() ? blankImage(mSize) : renderPicture(picture, mSize, mFit)};
}

PictureSet PaintDocument::pictureSet() const {
    PictureSet pictureSet{.turning = mState.turning};
    for (const Page& one : pages()) {
        pictureSet.usual =
            one.usual ? std::optional(isNewAndBlank(one) ? 0 : pictureSet.pictures.size()) : pictureSet.usual;
        if (!isNewAndBlank(one)) {
            pictureSet.pictures.push_back(one.painted ? pictureOf(one.image, one.picture.name) : one.picture);
            pictureSet.pictures.back().id = one.picture.id;
        }
    }
    return pictureSet;
}

void PaintDocument::select(std::size_t index) {
    if (std::exchange(mState.current, index) != index) {
        Q_EMIT changed();
    }
}

void PaintDocument::setTurning(Turning turning) {
    edit([&](State& state) { state.turning = turning; });
}

void PaintDocument::addBlank() {
    edit([&](State& state) { state.append(pageOf({})); });
}

void PaintDocument::add(const std::vector<Picture>& pictures) {
    edit([&](State& state) {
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
    edit([&](State& state) {
        state.append(page());
        state.page().picture.id = Id::None;
        state.page().picture.name.clear();
        state.page().usual = false;
    });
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
    if (state.pages != mState.pages || state.turning != mState.turning) {
        mHistory.push(new Step(*this, std::move(state)));
    }
}

void PaintDocument::become(const State& state) {
    mState = state;
    Q_EMIT changed();
}

} // namespace mimica
