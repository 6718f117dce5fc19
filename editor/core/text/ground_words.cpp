#include "editor/core/text/sentences.h"

namespace mimica {

const std::vector<Sentences::KindWords>& Sentences::groundWords() {
    using Words = const Sentences&;
    static const auto cells = [](Words words, const Clause& clause) {
        return name(words.mContext.project, clause.reference("variable"));
    };
    static const std::vector<KindWords> all{
        {.kind = "Spread",
         .menu = {.usual = QT_TR_NOOP("Spread a scent")},
         .settings = {{"reach", QT_TR_NOOP("Cells it reaches")}, {"around", QT_TR_NOOP("It goes around")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("%1 the scent “%2” for %3 cells (each %4 blocks it)")
                 .arg(words.about(clause, tr("spread"), tr("make %1 spread")), cells(words, clause),
                      words.number(clause, "reach"), words.nounOf(clause, "around"));
         }},
        {.kind = "Follow",
         .menu = {.usual = QT_TR_NOOP("Follow a scent")},
         .settings = {{"uphill", QT_TR_NOOP("Step uphill, to where there is more")},
                      {"toward", QT_TR_NOOP("uphill, toward more")},
                      {"away", QT_TR_NOOP("downhill, toward less")},
                      {"looks", QT_TR_NOOP("Try")},
                      {"around", QT_TR_NOOP("all eight cells around")},
                      {"beside", QT_TR_NOOP("the four cells beside me that have some")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const bool isDown = clause.text("way") == "away";
             if (clause.text("looks") == "around") {
                 return (isDown ? tr("step downhill, toward less %1") : tr("step uphill, toward more %1"))
                     .arg(cells(words, clause));
             }
             return (isDown ? tr("run from the scent “%1”") : tr("follow the scent “%1”")).arg(cells(words, clause));
         }},
        {.kind = "Sniff",
         .menu = {.usual = QT_TR_NOOP("Turn uphill, to follow a trail")},
         .settings = {{"toward", QT_TR_NOOP("uphill, toward more")}, {"away", QT_TR_NOOP("downhill, toward less")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.text("way") == "away" ? tr("turn downhill, toward less %1")
                                                  : tr("turn uphill, toward more %1"))
                 .arg(cells(words, clause));
         }},
        {.kind = "Remember",
         .settings = {{"nobody", QT_TR_NOOP("Nobody")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return clause.flag("nobody")
                        ? tr("set %1 to nobody").arg(words.variable(clause))
                        : tr("set %1 to %2").arg(words.variable(clause), words.character(clause.reference("whom")));
         }},
        {.kind = "Pen",
         .menu = {.usual = QT_TR_NOOP("Pen down")},
         .settings = {{"how", QT_TR_NOOP("Pen")},
                      {"down", QT_TR_NOOP("Pen down")},
                      {"up", QT_TR_NOOP("Pen up")},
                      {"clear", QT_TR_NOOP("Rub out all trails")},
                      {"colour", QT_TR_NOOP("Colour")},
                      {"blue", QT_TR_NOOP("blue")},
                      {"red", QT_TR_NOOP("red")},
                      {"orange", QT_TR_NOOP("orange")},
                      {"yellow", QT_TR_NOOP("yellow")},
                      {"green", QT_TR_NOOP("green")},
                      {"purple", QT_TR_NOOP("purple")},
                      {"black", QT_TR_NOOP("black")},
                      {"white", QT_TR_NOOP("white")},
                      {"hue", QT_TR_NOOP("Rainbow colour")},
                      {"thickness", QT_TR_NOOP("Thickness")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             if (clause.text("how") != "down") {
                 return clause.text("how") == "clear"
                            ? tr("rub out all trails")
                            : words.about(clause, tr("lift my pen"), tr("lift the pen of %1"));
             }
             const QString colour = clause.text("colour") == "hue"
                                        ? tr("rainbow colour %1").arg(words.number(clause, "hue"))
                                        : setting(*clause.kind, clause.text("colour"));
             return tr("%1, in %2")
                        .arg(words.about(clause, tr("put my pen down"), tr("put the pen of %1 down")), colour) +
                    words.aside(clause, {"thickness"});
         }},
    };
    return all;
}

} // namespace mimica
