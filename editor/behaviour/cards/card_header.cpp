#include "editor/behaviour/cards/card_header.h"

#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace mimica {
namespace {

QIcon iconOf(Frame frame) {
    return theme::icon(frame == Frame::FirstPerson ? "first-person" : "third-person");
}

} // namespace

CardHeader::CardHeader(QWidget* parent)
    : QWidget(parent), mOwner(controls::tool("tree", {}, "chip", [this] { offerOwners(); })),
      mFrame(controls::tool("first-person", {}, "chip", [this] { offerFrames(); })) {
    mOwner->setToolTip(tr("Who follows this rule"));
    // On a narrow card, the owner button shrinks first.
    mOwner->setMinimumWidth(90);
    mOwner->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mOwner);
    row->addWidget(mFrame);
}

void CardHeader::present(ProjectPtr project, Id lowest, Id owner, Frame frame) {
    constexpr int widestName = 125;
    mProject = std::move(project);
    mLowest = lowest;
    mOwner->setIcon(iconOf(*mProject, owner));
    mOwner->setText(
        controls::literal(fontMetrics().elidedText(Sentences::every(*mProject, owner), Qt::ElideRight, widestName)));
    mFrame->setIcon(iconOf(frame));
    mFrame->setText(nameOf(frame));
    mFrame->setToolTip(frame == Frame::FirstPerson
                           ? tr("The pictures turn with the character: right means forward")
                           : tr("The pictures are as on the screen, whichever way the character faces"));
}

QString CardHeader::nameOf(Frame frame) {
    return frame == Frame::FirstPerson ? tr("My directions") : tr("Screen directions");
}

void CardHeader::offerOwners() {
    QMenu* menu = controls::menu(this);
    for (const CharacterClass* type : mProject->ancestry(mLowest)) {
        menu->addAction(iconOf(*mProject, type->id), controls::literal(Sentences::every(*mProject, type->id)), this,
                        [this, id = type->id] { Q_EMIT ownerChosen(id); });
    }
    controls::popUpBelow(menu, mOwner);
}

void CardHeader::offerFrames() {
    QMenu* menu = controls::menu(this);
    for (const Frame frame : {Frame::FirstPerson, Frame::World}) {
        menu->addAction(iconOf(frame), nameOf(frame), this, [this, frame] { Q_EMIT frameChosen(frame); });
    }
    controls::popUpBelow(menu, mFrame);
}

} // namespace mimica
