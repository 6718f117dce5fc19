#include "editor/core/text/sentences.h"

#include <algorithm>
#include <array>
#include <map>

// What forms and menus call the settings of clauses, cards and groups.

namespace mimica {

const Sentences::KindWords* Sentences::wordsOf(const Kind& kind) {
    for (const std::vector<KindWords>* all :
         {&conditionWords(), &actionWords(), &motionWords(), &showWords(), &groundWords()}) {
        if (const auto found = std::ranges::find(*all, kind.name, &KindWords::kind); found != all->end()) {
            return &*found;
        }
    }
    return nullptr;
}

QString Sentences::menuEntry(const Clause& clause) const {
    const KindWords* words = wordsOf(*clause.kind);
    if (words == nullptr || words->menu.usual == nullptr) {
        return {};
    }
    const char* special = clause.who() != Id::None ? words->menu.ofOther
                          : mContext.isDirector()  ? words->menu.ofDirector
                                                   : nullptr;
    return tr(special != nullptr ? special : words->menu.usual);
}

QString Sentences::setting(const Kind& kind, std::string_view name) {
    const KindWords* words = wordsOf(kind);
    return words != nullptr && words->settings.contains(name) ? tr(words->settings.at(name)) : sharedSetting(name);
}

QString Sentences::label(const Clause& clause, std::string_view parameter) const {
    const bool isOwnWay = mContext.isFirstPerson() && clause.kind->transform != nullptr;
    if (isOwnWay && (parameter == "x" || parameter == "y")) {
        return parameter == "x" ? tr("Forward") : tr("To my right");
    }
    return setting(*clause.kind, parameter);
}

QString Sentences::sharedSetting(std::string_view name) {
    static const std::map<std::string_view, const char*> words{{"equal", QT_TR_NOOP("exactly")},
                                                               {"less", QT_TR_NOOP("less than")},
                                                               {"greater", QT_TR_NOOP("more than")},
                                                               {"lessOrEqual", QT_TR_NOOP("at most")},
                                                               {"greaterOrEqual", QT_TR_NOOP("at least")},
                                                               {"toward", QT_TR_NOOP("toward it")},
                                                               {"away", QT_TR_NOOP("away from it")},
                                                               {"start", QT_TR_NOOP("start")},
                                                               {"stop", QT_TR_NOOP("stop")},
                                                               {"class", QT_TR_NOOP("Character")},
                                                               {"who", QT_TR_NOOP("Who")},

                                                               {"x", QT_TR_NOOP("To the right")},
                                                               {"y", QT_TR_NOOP("Down")},
                                                               {"angle", QT_TR_NOOP("Angle")},
                                                               {"picture", QT_TR_NOOP("Picture")},
                                                               {"scene", QT_TR_NOOP("Scene")},
                                                               {"variable", QT_TR_NOOP("Value")},
                                                               {"relation", QT_TR_NOOP("Is")},
                                                               {"value", QT_TR_NOOP("This much")},
                                                               {"number", QT_TR_NOOP("Number")},
                                                               {"adds", QT_TR_NOOP("Adds to other moves")},
                                                               {"distance", QT_TR_NOOP("Distance")},
                                                               {"formula", QT_TR_NOOP("Formula")},
                                                               {"steps", QT_TR_NOOP("Steps")},
                                                               {"seconds", QT_TR_NOOP("Seconds")},
                                                               {"unit", QT_TR_NOOP("Count in")},
                                                               {"text", QT_TR_NOOP("Words")},
                                                               {"percent", QT_TR_NOOP("This much")},
                                                               {"how", QT_TR_NOOP("Change")},
                                                               {"speed", QT_TR_NOOP("Cells a second")},
                                                               {"onto", QT_TR_NOOP("right onto it")},
                                                               {"width", QT_TR_NOOP("Width")},
                                                               {"height", QT_TR_NOOP("Height")},
                                                               {"message", QT_TR_NOOP("Message")},
                                                               {"whom", QT_TR_NOOP("Who")},
                                                               {"avoiding", QT_TR_NOOP("Empty of")},
                                                               {"way", QT_TR_NOOP("Which way")},
                                                               {"first", QT_TR_NOOP("Before my other rules look")},
                                                               {"signal", QT_TR_NOOP("Signal")},
                                                               {"motion", QT_TR_NOOP("What")}};
    return words.contains(name) ? tr(words.at(name)) : QString();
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
