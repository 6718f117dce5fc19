#include "editor/assets/pictures/easel.h"

#include <algorithm>
#include <utility>

namespace mimica {
namespace {

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

bool isNewAndBlank(const Easel::Page& page) {
    return page.picture.id == Id::None && page.image == blankImage(page.image.size());
}

} // namespace

/// Holds the state before and after, which share every image that did not change.
class Easel::Step : public QUndoCommand {
public:
    Step(Easel& easel, State after) : mEasel(easel), mBefore(easel.mState), mAfter(std::move(after)) {}

    void undo() override { mEasel.become(mBefore); }
    void redo() override { mEasel.become(mAfter); }

private:
    Easel& mEasel;
    State mBefore;
    State mAfter;
};

void Easel::State::append(const Page& added) {
    current = pages.size();
    pages.push_back(added);
}

Easel::Easel(const Subject& subject, const Outfit& outfit, QObject* parent)
    : QObject(parent), mSize(subject.shape.scaled(sideFor(subject.use), sideFor(subject.use), Qt::KeepAspectRatio)
                                 .toSize()
                                 .expandedTo({1, 1})),
      mFit(subject.use == PictureUse::Backdrop ? Fit::Cover : Fit::Inside) {
    // Each step holds a whole image, of up to 4 MB.
    mHistory.setUndoLimit(100);
    for (const Picture& picture : outfit.pictures.empty() ? std::vector{Picture()} : outfit.pictures) {
        mState.pages.push_back(pageOf(picture));
    }
    mState.current = outfit.usual.value_or(0);
    mState.page().usual = outfit.usual || outfit.pictures.empty();
    mState.turning = outfit.turning;
}

Easel::Page Easel::pageOf(const Picture& picture) const {
    return {picture, picture.bytes->empty() ? blankImage(mSize) : renderPicture(picture, mSize, mFit)};
}

Outfit Easel::outfit() const {
    Outfit outfit{.turning = mState.turning};
    for (const Page& one : pages()) {
        outfit.usual = one.usual ? std::optional(isNewAndBlank(one) ? 0 : outfit.pictures.size()) : outfit.usual;
        if (!isNewAndBlank(one)) {
            outfit.pictures.push_back(one.painted ? pictureOf(one.image, one.picture.name) : one.picture);
            outfit.pictures.back().id = one.picture.id;
        }
    }
    return outfit;
}

void Easel::select(std::size_t index) {
    if (std::exchange(mState.current, index) != index) {
        Q_EMIT changed();
    }
}

void Easel::setTurning(Turning turning) {
    edit([&](State& state) { state.turning = turning; });
}

void Easel::addBlank() {
    edit([&](State& state) { state.append(pageOf({})); });
}

void Easel::add(const std::vector<Picture>& pictures) {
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

void Easel::paint(const QImage& image) {
    if (image != page().image) {
        edit([&](State& state) {
            state.page().image = image;
            state.page().painted = true;
        });
    }
}

void Easel::clear() {
    paint(blankImage(mSize));
}

void Easel::startFrom(const Picture& picture) {
    edit([&](State& state) {
        Page& target = state.page();
        target.picture.format = picture.format;
        target.picture.bytes = picture.bytes;
        target.image = pageOf(picture).image;
        target.painted = false;
    });
}

void Easel::copy() {
    edit([&](State& state) {
        state.append(page());
        state.page().picture.id = Id::None;
        state.page().picture.name.clear();
        state.page().usual = false;
    });
}

void Easel::rename(const std::string& name) {
    edit([&](State& state) { state.page().picture.name = name; });
}

void Easel::remove() {
    if (pages().size() > 1) {
        edit([&](State& state) {
            state.pages.erase(state.pages.begin() + static_cast<std::ptrdiff_t>(state.current));
            state.current = std::min(state.current, state.pages.size() - 1);
            state.pages.front().usual = state.pages.front().usual || page().usual;
        });
    }
}

void Easel::makeUsual() {
    edit([](State& state) {
        for (Page& one : state.pages) {
            one.usual = &one == &state.page();
        }
    });
}

void Easel::edit(const std::function<void(State&)>& change) {
    State state = mState;
    change(state);
    if (state.pages != mState.pages || state.turning != mState.turning) {
        mHistory.push(new Step(*this, std::move(state)));
    }
}

void Easel::become(const State& state) {
    mState = state;
    Q_EMIT changed();
}

} // namespace mimica
