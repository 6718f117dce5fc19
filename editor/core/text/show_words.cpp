#include "editor/core/text/sentences.h"

namespace mimica {

const std::vector<Sentences::KindWords>& Sentences::showWords() {
    using Words = const Sentences&;
    static const std::vector<KindWords> all{
        {.kind = "Resize",
         .menu = {.usual = QT_TR_NOOP("Grow or shrink")},
         .settings = {{"grow", QT_TR_NOOP("grow by")},
                      {"shrink", QT_TR_NOOP("shrink by")},
                      {"set", QT_TR_NOOP("take the size")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString change =
                 tr("%1 %2%").arg(setting(*clause.kind, clause.text("how")), words.number(clause, "percent"));
             return clause.who() == Id::None
                        ? change
                        : tr("make %1 %2", "make the Cat grow by 20%").arg(words.character(clause.who()), change);
         }},
        {.kind = "Fade",
         .menu = {.usual = QT_TR_NOOP("Fade")},
         .settings = {{"out", QT_TR_NOOP("fade out by")},
                      {"in", QT_TR_NOOP("fade in by")},
                      {"set", QT_TR_NOOP("be visible to")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString change =
                 tr("%1 %2%").arg(setting(*clause.kind, clause.text("how")), words.number(clause, "percent"));
             return clause.who() == Id::None
                        ? change
                        : tr("make %1 %2", "make the Cat grow by 20%").arg(words.character(clause.who()), change);
         }},
        {.kind = "Hide",
         .menu = {.usual = QT_TR_NOOP("Hide")},
         .settings = {{"hide", QT_TR_NOOP("hide")},
                      {"reveal", QT_TR_NOOP("stop hiding")},
                      {"unhide", QT_TR_NOOP("Stop hiding")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return clause.text("how") == "hide" ? words.about(clause, tr("hide"), tr("hide %1"))
                                                 : words.about(clause, tr("stop hiding"), tr("make %1 stop hiding"));
         }},
        {.kind = "Wait",
         .menu = {.usual = QT_TR_NOOP("Wait")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("wait %1").arg(seconds(words.number(clause, "seconds")));
         }},
        {.kind = "Ask",
         .menu = {.usual = QT_TR_NOOP("Ask a question")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("ask %1 (the answer goes into %2)").arg(quoted(clause, "text"), words.variable(clause));
         }},
        {.kind = "StopSounds",
         .menu = {.usual = QT_TR_NOOP("Stop all sounds")},
         .phrase = [](Words /*words*/, const Clause& /*clause*/) -> QString { return tr("stop all sounds"); }},
        {.kind = "Volume",
         .menu = {.usual = QT_TR_NOOP("Set the volume")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("set the volume to %1%").arg(words.number(clause, "percent"));
         }},
    };
    return all;
}

} // namespace mimica
