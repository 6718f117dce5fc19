#include "asmobj/visual/clauses/glide.h"
#include "editor/core/text/formula_words.h"
#include "editor/core/text/sentences.h"

namespace mimica {

QString Sentences::emptyCell(const Clause& clause) const {
    return clause.reference("avoiding") == rootClassId ? tr("any empty cell")
                                                       : tr("any cell with no %1").arg(nounOf(clause, "avoiding"));
}

QString Sentences::birthplace(const Clause& create) const {
    if (create.text("where") != "area") {
        return create.text("where") == "empty"                    ? tr("on %1").arg(emptyCell(create))
               : create.hasFormula("x") || create.hasFormula("y") ? offset(create)
                                                                  : mDirections.place(create.offset());
    }
    const Point corner{create.number("left"), create.number("top")};
    return tr("somewhere from %1 to %2")
        .arg(spot(corner), spot(corner + Point{std::max(create.number("width") - 1, 0.0),
                                               std::max(create.number("height") - 1, 0.0)}));
}

QString Sentences::glide(const Clause& move) const {
    return (move.flag("eased") ? tr("%1 %2 gently over %3 steps") : tr("%1 %2 over %3 steps"))
        .arg(about(move, tr("glide"), move.flag("row") ? tr("make %1 and its whole row glide") : tr("make %1 glide")),
             move.hasFormula("x") || move.hasFormula("y") ? offset(move) : mDirections.move(move.offset()),
             number(move, "over"));
}

QString Sentences::move(const Clause& clause) const {
    const bool isWorkedOut = clause.hasFormula("x") || clause.hasFormula("y");
    if (clause.offset() == Point{} && !isWorkedOut) {
        return about(clause, tr("stay put"), tr("keep %1 in place"));
    }
    if (isGlide(clause)) {
        return glide(clause);
    }
    QString way = isWorkedOut ? offset(clause) : mDirections.move(clause.offset());
    if (clause.hasFormula("pace") || (isWorkedOut && clause.number("pace") != 0)) {
        way = tr("%1, %2 times a second").arg(way, number(clause, "pace"));
    } else if (clause.number("pace") != 0) {
        // A paced move is worded as its direction, and then its speed.
        const double far = std::max(std::abs(clause.offset().x), std::abs(clause.offset().y));
        way = tr("%1 at %2 a second")
                  .arg(mDirections.move(clause.offset() * (mContext.project.grid / far)),
                       mDirections.length(far * clause.number("pace")));
    }
    return (clause.flag("adds") ? tr("%1 %2 (on top of other moves)") : tr("%1 %2"))
        .arg(about(clause, tr("move"), clause.flag("row") ? tr("push %1 and its whole row") : tr("move %1")), way);
}

QString Sentences::target(Id whom) const {
    return mContext.isEvery(whom)
               ? tr("the middle of every such %1").arg(noun(mContext.project, mContext.classOf(whom)))
               : character(whom);
}

QString Sentences::signal(const Clause& clause, const QString& receiver) const {
    const bool starts = clause.text("signal") == "start";
    const Id motion = clause.reference("motion");
    if (motion == Id::None) {
        return (starts ? tr("give %1 the signal to start") : tr("give %1 the signal to stop")).arg(receiver);
    }
    return (starts ? tr("start “%1” for %2") : tr("stop “%1” for %2")).arg(name(mContext.project, motion), receiver);
}

const std::vector<Sentences::KindWords>& Sentences::actionWords() {
    using Words = const Sentences&;
    static const std::vector<KindWords> all{
        {.kind = "Move",
         .settings = {{"row", QT_TR_NOOP("With the whole row")},
                      {"over", QT_TR_NOOP("Glide over steps")},
                      {"eased", QT_TR_NOOP("Gently at both ends")},
                      {"pace", QT_TR_NOOP("Times a second (0: every step)")}},
         .phrase = [](Words words, const Clause& clause) -> QString { return words.move(clause); }},
        {.kind = "Turn",
         .phrase = [](Words words, const Clause& clause) -> QString {
             const double angle = clause.number("angle");
             if (clause.hasFormula("angle")) {
                 const QString by = words.number(clause, "angle");
                 if (!words.mContext.isFirstPerson()) {
                     return words.about(clause, tr("face"), tr("make %1 face")) + " " + tr("%1°").arg(by);
                 }
                 return words.about(clause, tr("turn"), tr("turn %1")) + " " +
                        (FormulaWords::Range::in(clause.formula("angle")) ? tr("at random, by %1°") : tr("left by %1°"))
                            .arg(by);
             }
             if (angle == 0 && words.mContext.isFirstPerson()) {
                 return words.about(clause, tr("keep my facing"), tr("keep %1 from turning"));
             }
             return words.mContext.isFirstPerson()
                        ? words.about(clause, tr("turn"), tr("turn %1")) + " " + Directions::turn(angle)
                        : words.about(clause, tr("face"), tr("make %1 face")) + " " + words.mDirections.facing(angle);
         }},
        {.kind = "Show",
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, tr("show"), tr("make %1 show")) + " " + words.picture(clause);
         }},
        {.kind = "Remove",
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, tr("disappear"), tr("remove %1"));
         }},
        {.kind = "Create",
         .settings = {{"own", QT_TR_NOOP("Of my own kind, with my values")},
                      {"where", QT_TR_NOOP("Where")},
                      {"beside", QT_TR_NOOP("in this place")},
                      {"empty", QT_TR_NOOP("on any empty cell")},
                      {"area", QT_TR_NOOP("at a random place in an area")},
                      {"left", QT_TR_NOOP("From the left")},
                      {"top", QT_TR_NOOP("From the top")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("make %1 %2")
                        .arg(clause.flag("own") ? tr("one of my own kind") : words.someone(clause.reference("class")),
                             words.birthplace(clause)) +
                    words.aside(clause, {"angle", "left", "top", "width", "height"});
         }},
        {.kind = "Change",
         .menu = {.usual = QT_TR_NOOP("Change a value")},
         .settings = {{"set", QT_TR_NOOP("set it to")},
                      {"add", QT_TR_NOOP("add")},
                      {"subtract", QT_TR_NOOP("take away")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const std::string& how = clause.text("how");
             return how == "set" ? tr("set %1 to %2").arg(words.variable(clause), words.value(clause))
                                 : (how == "add" ? tr("add %1 to %2") : tr("take %1 from %2"))
                                       .arg(words.value(clause), words.variable(clause));
         }},
        {.kind = "End",
         .menu = {.usual = QT_TR_NOOP("End with some words…")},
         .settings = {{"win", QT_TR_NOOP("Win the game")},
                      {"lose", QT_TR_NOOP("Lose the game")},
                      {"outcome", QT_TR_NOOP("Ending")},
                      {"won", QT_TR_NOOP("win the game")},
                      {"lost", QT_TR_NOOP("lose the game")},
                      {"stopped", QT_TR_NOOP("stop the run")}},
         .phrase = [](Words /*words*/, const Clause& clause) -> QString {
             const QString ending = setting(*clause.kind, clause.text("outcome"));
             return clause.text("text").empty() ? ending : tr("%1, saying %2").arg(ending, quoted(clause, "text"));
         }},
        {.kind = "Face",
         .menu = {.usual = QT_TR_NOOP("I turn toward it, or away")},
         .settings = {{"most", QT_TR_NOOP("Turn at most")}, {"alike", QT_TR_NOOP("the way it faces")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const std::string& way = clause.text("way");
             const QString toward = way == "away" ? tr("turn away from %1") : tr("turn toward %1");
             const Id whom = clause.reference("whom");
             const bool isCrowd = words.mContext.isEvery(whom);
             const QString alike = isCrowd ? tr("turn the way %1 faces, on the whole") : tr("turn the way %1 faces");
             QString turn = way == "alike" ? alike.arg(words.character(whom)) : toward.arg(words.target(whom));
             turn = clause.number("most") < 180 || clause.hasFormula("most")
                        ? tr("%1 by at most %2°").arg(turn, words.number(clause, "most"))
                        : turn;
             return clause.flag("adds") ? tr("%1 (on top of other turns)").arg(turn) : turn;
         }},
        {.kind = "Approach",
         .menu = {.usual = QT_TR_NOOP("I step toward it, or away")},
         .settings = {{"snap", QT_TR_NOOP("Along the grid")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             if (clause.text("way") == "onto") {
                 return tr("go right onto %1").arg(words.character(clause.reference("whom")));
             }
             return (clause.text("way") == "away" ? tr("step %1 away from %2") : tr("step %1 toward %2"))
                 .arg(words.length(clause, "distance"), words.target(clause.reference("whom")));
         }},
        {.kind = "Jump",
         .menu = {.usual = QT_TR_NOOP("To any empty cell")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, tr("jump to"), tr("move %1 to")) + " " + words.emptyCell(clause);
         }},
        {.kind = "GoHome",
         .menu = {.usual = QT_TR_NOOP("Back to the start")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, tr("go back to my start"), tr("send %1 back to its start"));
         }},
        {.kind = "Become",
         .menu = {.usual = QT_TR_NOOP("Become")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, tr("become"), tr("turn %1 into")) + " " +
                    words.someone(clause.reference("class"));
         }},
        {.kind = "Say",
         .menu = {.usual = QT_TR_NOOP("Say something")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, tr("say"), tr("make %1 say")) + " " + quoted(clause, "text") +
                    words.aside(clause, {"steps", "seconds"});
         }},
        {.kind = "Play",
         .menu = {.usual = QT_TR_NOOP("Play a sound")},
         .settings = {{"sound", QT_TR_NOOP("Sound")},
                      {"loops", QT_TR_NOOP("Over and over, as music")},
                      {"music", QT_TR_NOOP("Play music")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.flag("loops") ? tr("play the music “%1”") : tr("play the sound “%1”"))
                 .arg(name(words.mContext.project, clause.reference("sound")));
         }},
        {.kind = "Tell",
         .menu = {.usual = QT_TR_NOOP("Send it a message")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("send %1 to %2").arg(quoted(clause, "message"), words.character(clause.who()));
         }},
        {.kind = "Broadcast",
         .menu = {.usual = QT_TR_NOOP("Send a message to every")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return tr("send %1 to every %2").arg(quoted(clause, "message"), words.nounOf(clause, "class"));
         }},
        {.kind = "Signal",
         .menu = {.usual = QT_TR_NOOP("Start or stop it")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.signal(clause, words.character(clause.who()));
         }},
        {.kind = "SignalAll",
         .menu = {.usual = QT_TR_NOOP("Start or stop every")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.signal(clause, tr("every %1").arg(words.nounOf(clause, "class")));
         }},
        {.kind = "GoToScene",
         .menu = {.usual = QT_TR_NOOP("Go to a scene, or start again")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const Id scene = clause.reference("scene");
             return scene == Id::None ? tr("start this scene again")
                                      : tr("go to the scene “%1”").arg(name(words.mContext.project, scene));
         }},
        {.kind = "Call",
         .menu = {.usual = QT_TR_NOOP("Do a method")},
         .settings = {{"method", QT_TR_NOOP("Method")}, {"inherited", QT_TR_NOOP("The inherited version")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.flag("inherited") ? tr("do “%1” the inherited way") : tr("do “%1”"))
                 .arg(name(words.mContext.project, clause.reference("method")));
         }},
    };
    return all;
}

} // namespace mimica
