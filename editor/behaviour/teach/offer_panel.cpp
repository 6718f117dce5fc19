#include "editor/behaviour/teach/offer_panel.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/edit/guesses.h"
#include "editor/behaviour/sketch/sketch_painting.h"
#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace mimica {

namespace {

constexpr QSize offerPictureSize(104, 56);

/// Whether an offer changes the rule's pictures so much that its button shows them.
bool hasLargePicture(const Offer& offer) {
    return offer.kind <= Offer::Kind::Go;
}

} // namespace

OfferPanel::OfferPanel(SketchSurface& surface, std::size_t scene, const Box& bounds, QWidget* parent)
    : QWidget(parent), mSurface(surface), mScene(scene), mBounds(bounds), mColumn(new QVBoxLayout(this)) {
    mColumn->setContentsMargins({});
    mColumn->setSpacing(3);
    connect(&surface, &SketchSurface::changed, this, &OfferPanel::refresh);
    refresh();
}

void OfferPanel::refresh() {
    using enum Offer::Kind;
    discardContents(*mColumn);
    const std::vector<Offer> offers = offersFor(
        mSurface.sketch(), {mSurface.covered(), tr("score").toStdString(), tr("lives").toStdString(), mScene, mBounds});
    std::span<const Offer> left(offers);
    const auto takeUpTo = [&left](Offer::Kind last) {
        const auto count =
            static_cast<std::size_t>(std::ranges::upper_bound(left, last, {}, &Offer::kind) - left.begin());
        return std::exchange(left, left.subspan(count)).first(count);
    };
    for (const Offer::Kind last : {Stop, Require}) {
        if (const std::span<const Offer> some = takeUpTo(last); !some.empty()) {
            addButtons(some,
                       tr("What about the %1?").arg(Sentences::noun(mSurface.sketch().project(), some.front().about)),
                       static_cast<int>(some.size()));
        }
    }
    addButtons(takeUpTo(Go), {}, 2);
    addButtons(left, {}, 2);
}

void OfferPanel::addButtons(std::span<const Offer> offers, const QString& question, int columns) {
    if (offers.empty()) {
        return;
    }
    if (!question.isEmpty()) {
        mColumn->addWidget(controls::paragraph(question, "heading"));
    }
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    int place = 0;
    for (const Offer& offer : offers) {
        QToolButton* button =
            controls::tool({}, {}, "answer", [this, toggle = offer.toggle] { mSurface.apply(toggle); });
        button->setText(controls::literal(textOf(offer)));
        button->setToolTip(controls::tip(textOf(offer)));
        button->setIcon(pictureOf(offer));
        button->setIconSize(hasLargePicture(offer) ? offerPictureSize : QSize(24, 24));
        button->setToolButtonStyle(hasLargePicture(offer) ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setChecked(offer.isTaken);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        // A long text takes a whole line.
        const int span = !hasLargePicture(offer) && button->sizeHint().width() > 215 ? columns : 1;
        place += span > 1 ? place % columns : 0;
        grid->addWidget(button, place / columns, place % columns, 1, span);
        place += span;
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    mColumn->addWidget(buttons);
}

QString OfferPanel::textOf(const Offer& offer) const {
    using enum Offer::Kind;
    const Sketch& sketch = mSurface.sketch();
    const Project& project = sketch.project();
    const std::string key = steeringKeyOf(sketch.branch());
    const Directions onScreen(Frame::World, project.grid);
    const double angle = steeringAngleOf(sketch.branch()).value_or(0);
    switch (offer.kind) {
    case Eat:
        return tr("Eat it");
    case Push:
        return tr("Push it");
    case Stop:
        return tr("Be stopped by it");
    case Make:
        return tr("Make one");
    case Require:
        return tr("It must be there");
    case Face:
        return tr("Face %1").arg(onScreen.facing(angle));
    case Go:
        return tr("Move %1").arg(onScreen.move(mimica::project({1.0 * project.grid, 0}, angle)));
    case AllKeys:
        return key.empty()       ? Sentences::symmetry(Symmetry::AnyDirection)
               : isArrowKey(key) ? tr("All four arrows")
                                 : tr("W, A, S and D");
    case EitherSide:
        return key.empty() ? tr("Left or right") : isArrowKey(key) ? tr("Just Left and Right") : tr("Just A and D");
    case Guard:
        return offer.about == rootClassId ? tr("Only if empty")
                                          : tr("Unless some %1 is there").arg(Sentences::noun(project, offer.about));
    case Touch:
        return tr("When I touch the %1").arg(Sentences::noun(project, offer.about));
    case Score:
        return tr("Add 1 to %1").arg(offer.about == Id::None ? tr("score") : Sentences::name(project, offer.about));
    case RemoveIt:
        return tr("The %1 disappears").arg(Sentences::noun(project, offer.about));
    case Disappear:
        return tr("I disappear");
    case LoseLife:
        return tr("Take 1 from %1").arg(offer.about == Id::None ? tr("lives") : Sentences::name(project, offer.about));
    case Win:
        return tr("Win the game");
    case Lose:
        return tr("Lose the game");
    case Slowly:
        return tr("Slowly");
    case WhenBlocked:
        return tr("And whenever some %1 is ahead").arg(Sentences::noun(project, offer.about));
    case LeaveAtEdge:
        return tr("The %1 can fly off the stage").arg(Sentences::noun(project, offer.about));
    case DropOn:
        return tr("When the player drags me onto the %1").arg(Sentences::noun(project, offer.about));
    case FollowPointer:
        return tr("Follow the mouse");
    case FollowSideways:
        return tr("Mouse: left and right");
    case FollowUpAndDown:
        return tr("Mouse: up and down");
    case FacePointer:
        return tr("Face the mouse");
    case BounceOffEdges:
        return tr("Bounce off the edges");
    case Clicked:
        return tr("When I am clicked");
    case AtEdge:
        return tr("When I reach that edge");
    case GoHome:
        return tr("Back to my start");
    case NextScene:
        return tr("Go to “%1”").arg(Sentences::name(project, offer.about));
    case Leap:
        return tr("Jump, and fall back");
    case BounceOff:
        return tr("Bounce off the %1").arg(Sentences::noun(project, offer.about));
    case Snap:
        return tr("Snap onto it");
    case AlongTop:
        return tr("Anywhere along the top");
    case EverySecond:
        return tr("Every second");
    case Sometimes:
        break;
    }
    return tr("Sometimes");
}

QIcon OfferPanel::pictureOf(const Offer& offer) const {
    using enum Offer::Kind;
    if (hasLargePicture(offer)) {
        Sketch result = mSurface.sketch();
        if (!offer.isTaken) {
            offer.toggle(result);
        }
        return thumbnailOf(result, Side::Both, offerPictureSize, devicePixelRatioF());
    }
    static const std::map<Offer::Kind, const char*> icons{{AllKeys, "four-ways"},
                                                          {EitherSide, "mirror"},
                                                          {Guard, "no"},
                                                          {Touch, "met"},
                                                          {Score, "values"},
                                                          {Lose, "flag"},
                                                          {LeaveAtEdge, "edge"},
                                                          {Sometimes, "dice"},
                                                          {RemoveIt, "delete"},
                                                          {Disappear, "delete"},
                                                          {LoseLife, "values"},
                                                          {Win, "flag"},
                                                          {Slowly, "clock"},
                                                          {WhenBlocked, "edge"},
                                                          {DropOn, "drag"},
                                                          {FollowPointer, "pointer"},
                                                          {FollowSideways, "pointer"},
                                                          {FollowUpAndDown, "pointer"},
                                                          {FacePointer, "face"},
                                                          {BounceOffEdges, "bounce"},
                                                          {Clicked, "pointer"},
                                                          {NextScene, "scene"},
                                                          {AtEdge, "edge"},
                                                          {GoHome, "home"},
                                                          {Leap, "leap"},
                                                          {BounceOff, "bounce"},
                                                          {Snap, "pin"},
                                                          {AlongTop, "dice"},
                                                          {EverySecond, "clock"}};
    return theme::icon(icons.at(offer.kind));
}

} // namespace mimica
