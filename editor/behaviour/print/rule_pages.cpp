#include "editor/behaviour/print/rule_pages.h"

#include "editor/behaviour/print/card_painting.h"
#include "editor/core/widgets/portraits.h"

#include <QImage>
#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>

namespace mimica {
namespace {

constexpr double blockGap = 8;
constexpr double footerRoom = 26;

} // namespace

RulePages::RulePages(const ProjectPtr& project, QString title, double shape)
    : mTitle(std::move(title)), mRoom(CardPainting::width * shape - footerRoom) {
    mBlocks.push_back({[text = mTitle](QPainter& painter) { return CardPainting::title(painter, text); }});
    for (const CharacterClass* type : inTreeOrder(*project)) {
        listClass(project, *type);
    }
    listClass(project, project->director);
    paginate();
}

void RulePages::listClass(const ProjectPtr& project, const CharacterClass& owner) {
    const auto hasCards = [](const CharacterClass* type) { return !type->cards.empty(); };
    // A class without cards of its own gets a heading only if it inherits cards from a class other than the root.
    const std::vector<const CharacterClass*> line = project->ancestry(owner.id);
    if (owner.cards.empty() && std::ranges::none_of(line, [&](const CharacterClass* type) {
            return type->id != rootClassId && hasCards(type);
        })) {
        return;
    }
    mBlocks.push_back(
        {[project, &owner](QPainter& painter) { return CardPainting::classHeading(painter, *project, owner); }});
    int count = 0;
    const auto listCard = [&](const Card* card) {
        mBlocks.push_back({[project, &owner, card, number = ++count](QPainter& painter) {
                               return CardPainting::card(painter, project, owner, *card, number);
                           },
                           card->id});
    };
    const auto listGroup = [&](const Group& group) {
        mBlocks.push_back({[project, &owner, &group](QPainter& painter) {
            return CardPainting::groupHeading(painter, *project, owner, group);
        }});
        std::ranges::for_each(owner.cardsIn(group.id), listCard);
    };
    // Cards and groups come in the same order as in the Rules pane.
    for (const Card& card : owner.cards) {
        if (const Group* group = owner.findGroup(card.group); group == nullptr) {
            listCard(&card);
        } else if (group->isPlain() && owner.cardsIn(group->id).front() == &card) {
            listGroup(*group);
        }
    }
    for (const Group& group : owner.groups) {
        if (!group.isPlain()) {
            listGroup(group);
        }
    }
}

void RulePages::paginate() {
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter painter(&scrap);
    for (Block& block : mBlocks) {
        const double height = block.paint(painter);
        // A tall block shrinks to less than a full page, to leave room for the headings above it.
        block.scale = std::min(1.0, 0.8 * mRoom / height);
        block.height = height * block.scale;
    }
    int page = 0;
    double top = 0;
    for (auto block = mBlocks.begin(); block != mBlocks.end(); ++block) {
        // Headings stay with the card that follows them, where a page can hold them all.
        double needed = block->height;
        for (auto last = block; last->card == Id::None && last + 1 != mBlocks.end(); ++last) {
            needed += blockGap + (last + 1)->height;
        }
        if (top > 0 && top + (needed > mRoom ? block->height : needed) > mRoom) {
            ++page;
            top = 0;
        }
        block->page = page;
        block->top = top;
        top += block->height + blockGap;
    }
}

bool RulePages::print(QPagedPaintDevice& device, const std::vector<int>& pages) const {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    const double unit = device.width() / CardPainting::width;
    // Scale by the viewport. Ticks and arrows keep their size under a transform, and would be a few dots wide.
    painter.setWindow(0, 0, 1000, 1000);
    painter.setViewport(0, 0, qRound(1000 * unit), qRound(1000 * unit));
    const auto moveTo = [&](double top, double scale) {
        painter.setTransform(QTransform::fromTranslate(0, top).scale(scale, scale));
    };
    for (std::size_t sheet = 0; sheet < pages.size(); ++sheet) {
        if (sheet > 0 && !device.newPage()) {
            return false;
        }
        for (const Block& block : mBlocks) {
            if (block.page == pages[sheet]) {
                moveTo(block.top + 1, block.scale);
                block.paint(painter);
            }
        }
        moveTo(mRoom + blockGap, 1);
        CardPainting::footer(painter, mTitle, pages[sheet] + 1, pageCount());
    }
    return painter.end();
}

} // namespace mimica
