#include "editor/film/timeline/track_lanes.h"

#include "editor/core/text/timeline_words.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/film/timeline/bar_painting.h"
#include "editor/film/timeline/ruler.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace mimica {

using namespace timeline;

struct TrackLanes::Row : QTreeWidgetItem {
    Address part;
    Part id = Part::None;
    Span span;
};

TrackLanes::TrackLanes(TimelineState& timelineState)
    : mTimelineState(timelineState), mRuler(new Ruler(timelineState, this)) {
    setAccessibleName(tr("Tracks"));
    setHeader(mRuler);
    setColumnCount(2);
    setColumnWidth(0, 230);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    QPalette colours = palette();
    colours.setColor(QPalette::Highlight, theme::colour("chosen"));
    colours.setColor(QPalette::HighlightedText, theme::colour("text"));
    setPalette(colours);
    connect(&timelineState, &TimelineState::changed, this, &TrackLanes::rebuild);
    connect(&timelineState, &TimelineState::pickChanged, this, &TrackLanes::showPick);
    connect(&timelineState, &TimelineState::playheadMoved, viewport(), qOverload<>(&QWidget::update));
    connect(mRuler, &Ruler::rescaled, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeWidget::itemSelectionChanged, this, &TrackLanes::takePick);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { fill(*static_cast<Row*>(item)); });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { mUnfolded.erase(static_cast<Row*>(item)->id); });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        // Queued, since the edit recreates all rows, and this row is still handling its click.
        QMetaObject::invokeMethod(
            this,
            [this, track = static_cast<Row*>(item)->id, shown = item->checkState(0) == Qt::Checked] {
                mTimelineState.edit(shown ? tr("Show Track") : tr("Hide Track"),
                                    [=](Timeline& edited) { partAt(edited, track).track->isShown = shown; });
            },
            Qt::QueuedConnection);
    });
    if (const std::vector<Track>& tracks = timelineState.timeline().tracks;
        tracks.size() == 1 && tracks[0].courses.size() == 1) {
        mUnfolded = {tracks[0].id, tracks[0].courses[0].id};
    }
    rebuild();
}

void TrackLanes::rebuild() {
    const QScopedValueRollback following(mIsRefreshing, true);
    const int scrolled = verticalScrollBar()->value();
    const Part current = currentItem() == nullptr ? Part::None : static_cast<Row*>(currentItem())->id;
    mDrag.reset();
    mRows.clear();
    clear();
    mListed = mTimelineState.project().timeline;
    for (const Track& track : mListed->tracks) {
        addRow(*invisibleRootItem(), {&track});
    }
    if (mRows.contains(current)) {
        setCurrentItem(mRows.at(current), 0, QItemSelectionModel::NoUpdate);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    showPick();
}

void TrackLanes::addRow(QTreeWidgetItem& parent, const Address& part) {
    auto* row = new Row;
    row->part = part;
    row->id = part.visit([](const auto& one) { return one.id; });
    row->span = part.span();
    row->setText(0, TimelineWords::name(part));
    row->setSizeHint(0, {0, 26});
    row->setData(
        Ruler::barColumn, Qt::AccessibleTextRole,
        tr("From step %1 to step %2")
            .arg(QString::fromStdString(row->span.start.text()), QString::fromStdString(row->span.end.text())));
    if (part.course == nullptr) {
        row->setCheckState(0, part.track->isShown ? Qt::Checked : Qt::Unchecked);
    }
    if (part.visit([](const auto& one) { return one.anchor.has_value(); })) {
        row->setIcon(0, theme::icon("tie"));
    } else if (part.act == nullptr) {
        const Id type = (part.course == nullptr ? part.track->courses.front() : *part.course).type;
        row->setIcon(0, type == Id::None ? theme::icon("scene") : iconOf(mTimelineState.project(), type));
    }
    row->setChildIndicatorPolicy(part.act == nullptr ? QTreeWidgetItem::ShowIndicator
                                                     : QTreeWidgetItem::DontShowIndicator);
    parent.addChild(row);
    mRows.emplace(row->id, row);
    row->setExpanded(mUnfolded.contains(row->id));
}

void TrackLanes::fill(Row& row) {
    mUnfolded.insert(row.id);
    if (row.childCount() > 0 || row.part.act != nullptr) {
        return;
    }
    if (row.part.course == nullptr) {
        std::ranges::for_each(row.part.track->courses,
                              [&](const Course& course) { addRow(row, {row.part.track, &course}); });
    } else {
        std::ranges::for_each(row.part.course->acts,
                              [&](const TimedAct& act) { addRow(row, {row.part.track, row.part.course, &act}); });
    }
}

void TrackLanes::showPick() {
    const bool scrolls = !mIsRefreshing;
    const QScopedValueRollback following(mIsRefreshing, true);
    QItemSelection selection;
    for (const Part part : mTimelineState.picked()) {
        if (!mRows.contains(part) || scrolls) {
            const Address address = timeline::find(*mListed, part);
            if (address.course != nullptr) {
                mRows.at(address.track->id)->setExpanded(true);
            }
            if (address.act != nullptr) {
                mRows.at(address.course->id)->setExpanded(true);
            }
        }
        const QModelIndex index = indexFromItem(mRows.at(part));
        selection.select(index, index.siblingAtColumn(Ruler::barColumn));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (scrolls && mTimelineState.picked().size() == 1) {
        scrollToItem(mRows.at(mTimelineState.current()));
    }
}

void TrackLanes::takePick() {
    if (mIsRefreshing) {
        return;
    }
    std::vector<Part> picked = mTimelineState.picked();
    std::erase_if(picked, [this](Part part) { return !mRows.at(part)->isSelected(); });
    const std::set<Part> earlier(picked.begin(), picked.end());
    for (const QTreeWidgetItem* item : selectedItems()) {
        if (const Part part = static_cast<const Row*>(item)->id; !earlier.contains(part)) {
            picked.push_back(part);
        }
    }
    mTimelineState.pick(std::move(picked));
}

QRectF TrackLanes::barOf(const Row& row) const {
    const QRect line = visualItemRect(&row);
    const Span& span = mDrag && mDrag->part == row.id ? mDrag->span : row.span;
    return {QPointF(mRuler->xOf(span.start.value()), line.top() + 5),
            QPointF(mRuler->xOf(span.end.value()), line.bottom() - 4)};
}

QRectF TrackLanes::barOf(Part part) const {
    return mRows.contains(part) ? barOf(*mRows.at(part)) : QRectF();
}

void TrackLanes::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    const Row& row = *static_cast<const Row*>(itemFromIndex(index));
    painter->save();
    painter->setClipRect(visualRect(index.siblingAtColumn(Ruler::barColumn)));
    paintBar(*painter, row.part, barOf(row));
    painter->restore();
}

void TrackLanes::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    QPainter painter(viewport());
    if (mRows.empty()) {
        painter.setPen(theme::colour("hint"));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Record a run, or add a character and drag it about in the picture."));
    } else if (const double x = mRuler->xOf(mTimelineState.playhead()); x >= columnViewportPosition(Ruler::barColumn)) {
        painter.fillRect(QRectF(x - 1, 0, 2, viewport()->height()), theme::red);
    }
}

std::optional<TrackLanes::Drag> TrackLanes::dragAt(QPointF position) const {
    constexpr double reach = 5;
    const auto* row = static_cast<const Row*>(itemAt(position.toPoint()));
    if (row == nullptr || columnAt(position.toPoint().x()) != Ruler::barColumn ||
        !barOf(*row).adjusted(0, -reach, reach, reach).contains(position)) {
        return std::nullopt;
    }
    return Drag{row->id, row->span, row->span, mRuler->timeAt(position.x()),
                position.x() > barOf(*row).right() - reach};
}

void TrackLanes::mousePressEvent(QMouseEvent* event) {
    QTreeWidget::mousePressEvent(event);
    const bool drags = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    mDrag = drags ? dragAt(event->position()) : std::nullopt;
}

void TrackLanes::mouseMoveEvent(QMouseEvent* event) {
    if (!mDrag) {
        const std::optional<Drag> possible = dragAt(event->position());
        viewport()->setCursor(!possible             ? Qt::ArrowCursor
                              : possible->stretches ? Qt::SizeHorCursor
                                                    : Qt::OpenHandCursor);
        QTreeWidget::mouseMoveEvent(event);
        return;
    }
    // If the exact arithmetic on times overflows, the bar stays where it is.
    mDrag->span = attempt([&, drag = *mDrag] {
                      const Time moved = mRuler->snapped(mRuler->timeAt(event->position().x()) - drag.grabbedAt);
                      const Time shift = drag.stretches ? moved : std::max(moved, drag.was.start * -1);
                      const Span span{drag.stretches ? drag.was.start : drag.was.start + shift, drag.was.end + shift};
                      return span.start < span.end ? span : drag.span;
                  }).value_or(mDrag->span);
    viewport()->update();
}

void TrackLanes::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(mDrag, std::nullopt);
    QTreeWidget::mouseReleaseEvent(event);
    if (drag && drag->span != drag->was) {
        mTimelineState.place(drag->part, drag->span);
    }
}

void TrackLanes::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        mRuler->zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0));
    } else {
        QTreeWidget::wheelEvent(event);
    }
}

void TrackLanes::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete) {
        mTimelineState.erasePicked();
    } else if (event->key() == Qt::Key_Escape) {
        mTimelineState.pick({});
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace mimica
