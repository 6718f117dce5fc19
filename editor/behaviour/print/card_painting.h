#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>

class QPainter;

namespace mimica {

/// Paints the parts of a page of rule cards, in light colours whatever the theme. Each part starts at the painter's
/// origin, is `width` wide, and returns its height. A unit is about a screen pixel.
class CardPainting {
    Q_DECLARE_TR_FUNCTIONS(mimica::CardPainting)

public:
    static constexpr double width = 720;

    static double title(QPainter& painter, const QString& text);
    static double classHeading(QPainter& painter, const Project& project, const CharacterClass& owner);
    static double groupHeading(QPainter& painter, const Project& project, const CharacterClass& owner,
                               const Group& group);
    static double card(QPainter& painter, const ProjectPtr& project, const CharacterClass& owner, const Card& card,
                       int number);
    static double footer(QPainter& painter, const QString& title, int page, int pages);
};

} // namespace mimica
