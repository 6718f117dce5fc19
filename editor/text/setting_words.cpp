#include "editor/text/sentences.h"

#include <array>
#include <map>

// What forms and menus call the settings of clauses, cards and groups.

namespace mimica {

QString Sentences::choice(std::string_view value) {
    const std::map<std::string_view, QString> words{{"centre", tr("its centre is in the area")},
                                                    {"touching", tr("it touches the area")},
                                                    {"body", tr("I would touch it there")},
                                                    {"pressed", tr("pressed")},
                                                    {"held", tr("held")},
                                                    {"equal", tr("exactly")},
                                                    {"less", tr("less than")},
                                                    {"greater", tr("more than")},
                                                    {"lessOrEqual", tr("at most")},
                                                    {"greaterOrEqual", tr("at least")},
                                                    {"set", tr("set it to")},
                                                    {"add", tr("add")},
                                                    {"subtract", tr("take away")},
                                                    {"won", tr("win the game")},
                                                    {"lost", tr("lose the game")},
                                                    {"stopped", tr("stop the run")},
                                                    {"area", tr("in this area")},
                                                    {"within", tr("within a distance")},
                                                    {"nearest", tr("the nearest one")},
                                                    {"met", tr("we have met")},
                                                    {"anywhere", tr("anywhere")},
                                                    {"some", tr("one of them")},
                                                    {"every", tr("all of them")},
                                                    {"beside", tr("in this place")},
                                                    {"empty", tr("on any empty cell")},
                                                    {"any", tr("any edge")},
                                                    {"ahead", tr("the edge ahead")},
                                                    {"right", tr("the right edge")},
                                                    {"top", tr("the top edge")},
                                                    {"left", tr("the left edge")},
                                                    {"bottom", tr("the bottom edge")},
                                                    {"toward", tr("toward it")},
                                                    {"away", tr("away from it")},
                                                    {"start", tr("start")},
                                                    {"stop", tr("stop")},
                                                    {"alike", tr("the way it faces")}};
    return words.contains(value) ? words.at(value) : QString();
}

QString Sentences::parameter(std::string_view name) {
    const std::map<std::string_view, QString> words{{"class", tr("Character")},
                                                    {"who", tr("Who")},
                                                    {"from", tr("Use a value")},
                                                    {"x", tr("To the right")},
                                                    {"y", tr("Down")},
                                                    {"width", tr("Width")},
                                                    {"height", tr("Height")},
                                                    {"match", tr("Counts when")},
                                                    {"key", tr("Key")},
                                                    {"when", tr("When it is")},
                                                    {"angle", tr("Angle")},
                                                    {"picture", tr("Picture")},
                                                    {"variable", tr("Value")},
                                                    {"relation", tr("Is")},
                                                    {"value", tr("This much")},
                                                    {"number", tr("Number")},
                                                    {"percent", tr("Times in 100")},
                                                    {"adds", tr("Adds to other moves")},
                                                    {"how", tr("Change")},
                                                    {"outcome", tr("Ending")},
                                                    {"range", tr("Look")},
                                                    {"distance", tr("Distance")},
                                                    {"amount", tr("How many")},
                                                    {"formula", tr("Formula")},
                                                    {"steps", tr("Steps")},
                                                    {"side", tr("Edge")},
                                                    {"message", tr("Message")},
                                                    {"scent", tr("Scent")},
                                                    {"strength", tr("At least this strong")},
                                                    {"row", tr("With the whole row")},
                                                    {"where", tr("Where")},
                                                    {"avoiding", tr("Empty of")},
                                                    {"way", tr("Which way")},
                                                    {"most", tr("Turn at most")},
                                                    {"snap", tr("Along the grid")},
                                                    {"reach", tr("Cells it reaches")},
                                                    {"around", tr("It goes around")},
                                                    {"text", tr("Words")},
                                                    {"sound", tr("Sound")},
                                                    {"scene", tr("Scene")},
                                                    {"method", tr("Method")},
                                                    {"over", tr("Glide over steps")},
                                                    {"eased", tr("Gently at both ends")},
                                                    {"signal", tr("Signal")},
                                                    {"motion", tr("What")},
                                                    {"place", tr("Place")},
                                                    {"inherited", tr("The inherited version")}};
    return words.contains(name) ? words.at(name) : QString();
}

QString Sentences::symmetry(Symmetry symmetry) {
    const std::array words{tr("Only as drawn"), tr("On either side"), tr("In any one of the four directions"),
                           tr("In all four directions at once")};
    return words.at(static_cast<std::size_t>(symmetry));
}

QString Sentences::mode(Group::Mode mode) {
    const std::array words{tr("All that fit"), tr("The first that fits"), tr("One that fits, at random"),
                           tr("Taking turns")};
    return words.at(static_cast<std::size_t>(mode));
}

} // namespace mimica
