#include "editor/core/text/sentences.h"

namespace mimica {

const std::vector<Sentences::KindWords>& Sentences::motionWords() {
    using Words = const Sentences&;
    static const std::vector<KindWords> all{
        {.kind = "GoToPointer",
         .menu = {.usual = QT_TR_NOOP("Follow the pointer")},
         .settings = {{"along", QT_TR_NOOP("Along")},
                      {"both", QT_TR_NOOP("any direction")},
                      {"x", QT_TR_NOOP("only left and right")},
                      {"y", QT_TR_NOOP("only up and down")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const std::string& way = clause.text("way");
             const QString move = way == "onto" ? tr("follow the pointer")
                                                : (way == "toward" ? tr("move toward the pointer at %1 a second")
                                                                   : tr("move away from the pointer at %1 a second"))
                                                      .arg(words.length(clause, "speed"));
             return clause.text("along") == "both"
                        ? move
                        : tr("%1 (%2)").arg(move, setting(*clause.kind, clause.text("along")));
         }},
        {.kind = "FacePointer",
         .menu = {.usual = QT_TR_NOOP("Face the pointer")},
         .phrase = [](Words /*words*/, const Clause& clause) -> QString {
             return clause.text("way") == "away" ? tr("turn away from the pointer") : tr("face the pointer");
         }},
        {.kind = "Bounce",
         .menu = {.usual = QT_TR_NOOP("Bounce off the edges")},
         .settings = {{"off it", QT_TR_NOOP("I bounce off it")}, {"aims", QT_TR_NOOP("Where I hit it sets the angle")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const Id whom = clause.reference("whom");
             return whom == Id::None ? tr("bounce off the edges")
                                     : (clause.flag("aims") ? tr("bounce off %1 (where I hit it sets the angle)")
                                                            : tr("bounce off %1"))
                                           .arg(words.character(whom));
         }},
        {.kind = "Leap",
         .menu = {.usual = QT_TR_NOOP("Jump")},
         .settings = {{"inTheAir", QT_TR_NOOP("In the air too")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.flag("inTheAir") ? tr("%1 %2 high, even in the air") : tr("%1 %2 high"))
                 .arg(words.about(clause, tr("jump"), tr("make %1 jump")), words.length(clause, "height"));
         }},
        {.kind = "Speed",
         .menu = {.usual = QT_TR_NOOP("Set the speed")},
         .settings = {{"set", QT_TR_NOOP("set it to")}, {"add", QT_TR_NOOP("add")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString whose = words.about(clause, tr("my speed"), tr("the speed of %1"));
             const QString cells = words.length(clause, "speed");
             return clause.text("how") == "set" ? tr("set %1 to %2 a second").arg(whose, cells)
                                                : tr("add %1 a second to %2").arg(cells, whose);
         }},
        {.kind = "GoToSpot",
         .menu = {.usual = QT_TR_NOOP("To a spot, here or in another scene")},
         .settings = {{"x", QT_TR_NOOP("From the left")}, {"y", QT_TR_NOOP("From the top")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString going = words.about(clause, tr("go to"), tr("take %1 to")) + " " +
                                   words.spot(clause.offset()) + words.aside(clause, {"x", "y"});
             return clause.reference("scene") == Id::None ? going : tr("%1 of %2").arg(going, words.scene(clause));
         }},
    };
    return all;
}

} // namespace mimica
