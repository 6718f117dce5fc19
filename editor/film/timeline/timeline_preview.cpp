#include "editor/film/timeline/timeline_preview.h"

#include "asmobj/timeline/keyframing.h"
#include "editor/core/fields/choices.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"

#include <QDropEvent>
#include <QMouseEvent>

namespace mimica {

using namespace timeline;

TimelinePreview::TimelinePreview(TimelineState& timelineState) : mTimelineState(timelineState) {
    setAccessibleName(tr("Preview"));
    setAcceptDrops(true);
    setGridShown(false);
    setMinimumSize(320, 180);
    connect(&timelineState, &TimelineState::changed, this, [this] { showOnly({}); });
    connect(&timelineState, &TimelineState::playheadMoved, this, &TimelinePreview::refresh);
    connect(&timelineState, &TimelineState::pickChanged, viewport(), qOverload<>(&QWidget::update));
    showOnly({});
}

void TimelinePreview::showOnly(const std::vector<Part>& tracks) {
    std::vector<Track> shown = mTimelineState.timeline().tracks;
    std::erase_if(shown, [&](const Track& track) {
        return tracks.empty() ? !track.isShown : std::ranges::count(tracks, track.id) == 0;
    });
    const Document& document = mTimelineState.workspace().document();
    mPlayback = std::make_unique<TimelinePlayback>(document.project(), document.program(), shown);
    mDrag.reset();
    refresh();
}

void TimelinePreview::watch(const CameraChoice& cameraChoice) {
    mCameraChoice = cameraChoice;
    refresh();
}

void TimelinePreview::refresh() {
    StageFrame now = mPlayback->at(mTimelineState.playhead());
    const Program& program = *mPlayback->program();
    std::vector<Camera> cameras =
        mCameraChoice.preset ? std::vector<Camera>() : camerasOf(program, now.state, mCameraChoice.camera);
    if (mCameraChoice.preset == Viewpoint::First) {
        cameras = {{Viewpoint::First, likelySubject(program, now.state)}};
        cameras.front().follow(now.state);
    }
    present(mPlayback->program(), std::move(now), std::move(cameras));
}

const Course* TimelinePreview::courseOf(AgentId character) const {
    const Course* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Track& track : mTimelineState.timeline().tracks) {
        const auto course = std::ranges::find(track.courses, character, &Course::character);
        if (!track.isShown || course == track.courses.end()) {
            continue;
        }
        const Span span = spanOf(*course);
        if (const double gap =
                std::max(span.start.value() - mTimelineState.playhead(), mTimelineState.playhead() - span.end.value());
            gap < least) {
            least = gap;
            nearest = &*course;
        }
    }
    return nearest;
}

void TimelinePreview::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const Address picked = timeline::find(mTimelineState.timeline(), mTimelineState.current());
    const auto character = picked.course == nullptr ? std::nullopt : frame().find(picked.course->character);
    if (!character) {
        return;
    }
    const Point shift = mDrag ? mDrag->to - mDrag->from : Point();
    marks::selection(*painter, Box::around(character->centre + shift, character->sprite.size));
    if (shift != Point()) {
        marks::arrow(*painter, character->centre, character->centre + shift, theme::violet, 3);
    }
}

void TimelinePreview::mousePressEvent(QMouseEvent* event) {
    const std::optional<Point> place = placeAt(event->position());
    const std::optional<StageFrame::Character> hit = place ? frame().at(*place) : std::nullopt;
    const Course* course = hit ? courseOf(hit->id) : nullptr;
    if (!place || course == nullptr) {
        mTimelineState.pick({});
        return;
    }
    if (timeline::find(mTimelineState.timeline(), mTimelineState.current()).course != course) {
        mTimelineState.pick({course->id});
    }
    if (event->button() == Qt::LeftButton) {
        mDrag = {course->id, *place, *place};
    }
}

void TimelinePreview::mouseMoveEvent(QMouseEvent* event) {
    if (mDrag) {
        mDrag->to = placeAt(event->position()).value_or(mDrag->to);
        viewport()->update();
    }
}

void TimelinePreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(mDrag, std::nullopt);
    viewport()->update();
    // A very short drag counts as a click.
    if (const Point shift = drag ? drag->to - drag->from : Point(); drag && std::hypot(shift.x, shift.y) > 3) {
        const Point to =
            timeline::find(mTimelineState.timeline(), drag->course).course->at(mTimelineState.now().value()).position +
            shift;
        mTimelineState.make(tr("Move Character"), [&](Timeline& edited) {
            return timeline::placeAt(edited, drag->course, mTimelineState.now(), {std::round(to.x), std::round(to.y)});
        });
    }
}

void TimelinePreview::addCharacter(Id type, std::optional<Point> position) {
    const Point place = position.value_or(frame().space.bounds().centre());
    const std::string name = mTimelineState.project().classAt(type).name;
    mTimelineState.make(tr("Add Character"), [&](Timeline& edited) {
        return timeline::addCharacter(edited, type, name, {std::round(place.x), std::round(place.y)},
                                      {mTimelineState.now(), mTimelineState.now() + 10});
    });
}

void TimelinePreview::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedClass(*event->mimeData(), mTimelineState.project()) != Id::None);
}

void TimelinePreview::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(placeAt(event->position()).has_value());
}

void TimelinePreview::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    addCharacter(draggedClass(*event->mimeData(), mTimelineState.project()), placeAt(event->position()));
}

} // namespace mimica
