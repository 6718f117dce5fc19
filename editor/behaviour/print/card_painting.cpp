#include "editor/behaviour/print/card_painting.h"

#include "asmobj/visual/check/soundness.h"
#include "editor/behaviour/cards/group_header.h"
#include "editor/behaviour/sketch/clause_chip.h"
#include "editor/behaviour/sketch/sketch_painting.h"
#include "editor/core/text/sentences.h"
#include "editor/core/text/warning_words.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QGuiApplication>
#include <QImage>
#include <QPainter>

#include <algorithm>

namespace mimica {
namespace {

constexpr double padding = 12;
constexpr double gap = 6;
constexpr double arrowRoom = 34;
constexpr QSizeF largestPicture{196, 220};
constexpr QColor grey{0x5b, 0x61, 0x80};
constexpr QColor conditionTint{0xee, 0xf0, 0xf9};
constexpr QColor actionTint{0xdc, 0xf5, 0xe6};

struct Style {
    int size = 13;
    bool bold = false;
    QColor colour = theme::ink;
};

QTextOption wrapping() {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

/// Sets the painter's font and pen to `style`, and returns the size of `text` when wrapped to the width `room`.
QSizeF measure(QPainter& painter, const QString& text, double room, const Style& style) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(style.size);
    font.setBold(style.bold);
    // Lines must break in the same places on every device.
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(style.colour);
    return painter.boundingRect(QRectF(0, 0, room, 1e6), text, wrapping()).size();
}

/// Draws wrapped text, and returns the y of its bottom edge.
double write(QPainter& painter, QPointF corner, double room, const QString& text, const Style& style = {}) {
    const double height = measure(painter, text, room, style).height();
    painter.drawText(QRectF(corner, QSizeF(room, height + 1)), text, wrapping());
    return corner.y() + height;
}

void fillRounded(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 9, 9);
}

/// Paints a before or after picture, and returns its rectangle. It goes through a bitmap, since not every printer can
/// blend transparent parts.
QRectF paintPicture(QPainter& painter, QPointF corner, const Sketch& sketch, Side side) {
    constexpr double sharpness = 3;
    constexpr double cell = 30;
    constexpr double rim = 3;
    const Box extent = extentOf(sketch);
    const double grid = sketch.project().grid;
    const double scale =
        std::min({cell / grid, largestPicture.width() / extent.size().x, largestPicture.height() / extent.size().y});
    const Box visible = extent.grown(Point{rim, rim} * (1 / scale));
    const QRectF place(corner, toQt(visible).size() * scale);
    QImage image((place.size() * sharpness).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(Qt::white);
    QPainter canvas(&image);
    canvas.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    canvas.scale(scale, scale);
    canvas.translate(-toQt(visible.low));
    canvas.fillRect(toQt(extent), theme::paper);
    canvas.setPen(QPen(theme::faint, 0.6 / scale));
    if (grid * scale >= 4) {
        for (int line = 0; line * grid <= extent.size().x + 0.5; ++line) {
            canvas.drawLine(QLineF(toQt(extent.low), toQt(extent).bottomLeft()).translated(line * grid, 0));
        }
        for (int line = 0; line * grid <= extent.size().y + 0.5; ++line) {
            canvas.drawLine(QLineF(toQt(extent.low), toQt(extent).topRight()).translated(0, line * grid));
        }
    }
    paintSketch(canvas, {sketch, side, 1 / scale, visible}, false);
    canvas.end();
    painter.drawImage(place, image);
    return place;
}

/// Lists the conditions, each with a tick or a cross, and the actions, each with an arrow. Returns the y of the bottom
/// edge.
double paintChips(QPainter& painter, QPointF corner, const Sketch& sketch) {
    constexpr QPointF inset{8, 2};
    constexpr double signRoom = 22;
    const Style style{11};
    const Sentences words(sketch.context());
    const double left = corner.x() + signRoom;
    const double room = CardPainting::width - padding - left - 2 * inset.x();
    double top = corner.y();
    for (const std::vector<Clause>* clauses : {&sketch.branch().conditions, &sketch.branch().actions}) {
        for (const Clause& clause : *clauses) {
            const QString text = ClauseChip::textOf(words, clause);
            const QRectF chip({left, top}, measure(painter, text, room, style) + 2 * QSizeF(inset.x(), inset.y()));
            fillRounded(painter, chip, clause.kind->isCondition() ? conditionTint : actionTint);
            write(painter, chip.topLeft() + inset, room, text, style);
            const Point sign{corner.x() + 9, top + 10};
            if (clause.kind->isCondition()) {
                marks::badge(painter, sign, clause.negated);
            } else {
                marks::arrow(painter, sign - Point{7, 0}, sign + Point{8, 0}, theme::green, 3);
            }
            top = chip.bottom() + 3;
        }
    }
    return top;
}

/// Paints a branch's pictures, clauses and sentence, and returns the y of the bottom edge.
double paintBranch(QPainter& painter, double top, const Sketch& sketch, bool isOtherwise) {
    const QRectF before = paintPicture(painter, {padding, top}, sketch, Side::Before);
    const QRectF after = paintPicture(painter, {before.right() + arrowRoom, top}, sketch, Side::After);
    marks::arrow(painter, {before.right() + 6, before.center().y()}, {after.left() - 5, before.center().y()},
                 theme::green, 6);
    const double bottom = std::max(after.bottom(), paintChips(painter, {after.right() + padding, top + 3}, sketch));
    return write(painter, {padding, bottom + 3}, CardPainting::width - 2 * padding,
                 Sentences(sketch.context()).branch(isOtherwise, sketch.symmetry()));
}

} // namespace

double CardPainting::title(QPainter& painter, const QString& text) {
    return write(painter, {}, width, text, {24, true, theme::violet});
}

double CardPainting::classHeading(QPainter& painter, const Project& project, const CharacterClass& owner) {
    constexpr double side = 32;
    constexpr QPointF corner{side + 10, 10};
    const QImage portrait = iconOf(project, owner.id).pixmap(QSize(96, 96), 1.0).toImage();
    painter.drawImage(QRectF(0, corner.y() - 3, side, side), portrait);
    double bottom = write(painter, corner, width - corner.x(), Sentences::every(project, owner.id), {18, true});
    for (const CharacterClass* ancestor : project.ancestry(owner.parent)) {
        if (!ancestor->cards.empty()) {
            bottom = write(painter, {corner.x(), bottom}, width - corner.x(),
                           tr("It also has the rules of every %1.").arg(Sentences::noun(project, ancestor->id)),
                           {12, false, grey});
        }
    }
    return std::max(bottom, corner.y() + side - 3);
}

double CardPainting::groupHeading(QPainter& painter, const Project& project, const CharacterClass& owner,
                                  const Group& group) {
    const QString name = GroupHeader::titleOf(project, owner, group);
    const QString text = group.scene == Id::None ? tr("%1 (%2)").arg(name, Sentences::mode(group.mode)) : name;
    const Style style{13, true};
    const double height = measure(painter, text, width - 2 * padding, style).height() + 8;
    fillRounded(painter, {0, 0, width, height}, {0xec, 0xe7, 0xfd});
    write(painter, {padding, 4}, width - 2 * padding, text, style);
    return height;
}

double CardPainting::card(QPainter& painter, const ProjectPtr& project, const CharacterClass& owner, const Card& card,
                          int number) {
    // Each card names its class, since it may be cut out of the page.
    QStringList notes{tr("%1, rule %2").arg(Sentences::every(*project, owner.id)).arg(number)};
    if (!card.name.empty()) {
        notes << QString::fromStdString(card.name);
    }
    if (const Group* group = owner.findGroup(card.group)) {
        notes << GroupHeader::titleOf(*project, owner, *group);
    }
    if (owner.id != directorId) {
        notes << (card.frame == Frame::World ? tr("Screen directions") : tr("My directions"));
    }
    if (card.symmetry != Symmetry::AsDrawn) {
        notes << Sentences::symmetry(card.symmetry);
    }
    if (!card.enabled) {
        notes << tr("Switched off");
    }
    const bool waits = isBroken(*project, owner, card);
    if (waits) {
        notes << whatIsMissing(*project, card);
    }
    double bottom = write(painter, {padding, 7}, width - 2 * padding, notes.join("  ·  "), {11, true, grey});
    if (!card.note.empty()) {
        bottom = write(painter, {padding, bottom}, width - 2 * padding, QString::fromStdString(card.note),
                       {11, false, grey});
    }
    for (const Branch& branch : card.branches) {
        const bool isOtherwise = &branch != &card.branches.front();
        if (isOtherwise) {
            bottom =
                write(painter, {padding, bottom + gap}, width - 2 * padding, tr("Otherwise"), {12, true, theme::red});
        }
        Sketch sketch(project, owner.id, card.frame, branch);
        sketch.setSymmetry(card.symmetry);
        bottom = paintBranch(painter, bottom + 3, sketch, isOtherwise);
    }
    bottom += 8;
    painter.setPen(QPen(theme::faint, 1.5, card.enabled && !waits ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(1, 0, width - 2, bottom), 10, 10);
    return bottom;
}

double CardPainting::footer(QPainter& painter, const QString& title, int page, int pages) {
    constexpr qsizetype longest = 70;
    return write(painter, {}, width,
                 tr("%1, page %2 of %3").arg(title.left(longest), QString::number(page), QString::number(pages)),
                 {10, false, grey});
}

} // namespace mimica
