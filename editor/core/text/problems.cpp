#include "editor/core/text/problems.h"

#include "editor/core/text/timeline_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace mimica {
namespace {

/// Shortens a quotation from a file, which could be long enough to hide the sentence, and spells out its invisible
/// characters.
QString legible(const std::string& argument) {
    constexpr qsizetype longest = 200;
    QString text;
    for (const char32_t character : QString::fromStdString(argument).toStdU32String()) {
        if (text.size() >= longest) {
            return text + u'…';
        }
        const bool visible = character == U' ' || (QChar::isPrint(character) && !QChar::isSpace(character));
        text += visible ? QString::fromUcs4(&character, 1) : QString::asprintf("U+%04X", unsigned{character});
    }
    return text;
}

/// Unlike QString::arg(), this lets a sentence skip an argument, and leaves a "%1" inside an argument alone.
QString filled(const QString& pattern, const std::vector<std::string>& arguments) {
    static const QRegularExpression marker("%([1-9])");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : marker.globalMatch(pattern)) {
        const std::size_t index = match.captured(1).toUInt() - 1;
        text += pattern.mid(done, match.capturedStart() - done);
        text += index < arguments.size() ? legible(arguments[index]) : "?";
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

class Problems {
    Q_DECLARE_TR_FUNCTIONS(mimica::Problems)

public:
    /// The switch has no default, so that the compiler asks for the sentence of a new problem.
    static QString pattern(const Diagnostic& diagnostic) {
        switch (diagnostic.problem) {
        case Problem::CannotRead:
            return tr("The file cannot be read: %1.");
        case Problem::CannotWrite:
            return tr("The file could not be saved: %1.");
        case Problem::FileTooLarge:
            return tr("The file is larger than the %1 MB that Mimica can open.");
        case Problem::ProjectTooLarge:
            return tr("The project would be larger than the %1 MB that Mimica can save and open.");
        case Problem::TooManyElements:
            return diagnostic.arguments.size() > 1 ? tr("There are more “%2” parts than the %1 that a file can hold.")
                                                   : tr("The file has more than the %1 parts that Mimica can open.");
        case Problem::TooManyPlacements:
            return tr("The scenes hold more than %1 characters in all.");
        case Problem::TooManyAssets:
            return tr("A project can have at most %1 pictures, and as many sounds.");
        case Problem::EmptyFile:
            return tr("The file is empty.");
        case Problem::NotXml:
            return tr("This is not a Mimica project or an ASM-OBJ file: it does not begin as XML.");
        case Problem::MalformedXml:
            return tr("The file's XML is damaged: %1.");
        case Problem::TruncatedXml:
            return tr("The file ends too soon; it may have been only partly copied or saved.");
        case Problem::BadEncoding:
            return tr("The letters in the file cannot be read; save it again as text, with the encoding UTF-8.");
        case Problem::InvalidXml:
            return tr("<%1> does not follow the file format: %2.");
        case Problem::UnexpectedElement:
            return tr("<%1> does not belong at this place in <%2>.");
        case Problem::IncompleteElement:
            return tr("Something is missing from <%1>, which should hold: %2.");
        case Problem::UnexpectedXmlAttribute:
            return tr("<%2> cannot have an attribute “%1”.");
        case Problem::MissingXmlAttribute:
            return tr("<%2> needs the attribute “%1”.");
        case Problem::StrayText:
            return tr("There is text inside <%1>, where none belongs.");
        case Problem::ValueTooSmall:
            return tr("“%1” is %2, but must be at least %3.");
        case Problem::ValueTooLarge:
            return tr("“%1” is %2, but must be at most %3.");
        case Problem::UnwritableText:
            return tr("The text “%1” has a symbol in it that cannot be saved.");
        case Problem::DoctypeRefused:
            return tr("A Mimica file cannot have a DOCTYPE; remove that line.");
        case Problem::WrongKindOfFile:
            return tr("This is not a Mimica project or an ASM-OBJ file: it begins with <%1>.");
        case Problem::NotAProject:
            return tr("This is an ASM-OBJ file, which can be played and run, but a .mimica project is needed here.");
        case Problem::NewerFormat:
            return tr("The file needs a newer Mimica: its format is version %1, and this Mimica reads up to %2.");
        case Problem::NestedTooDeeply:
            return tr("Rules or expressions are nested more than %1 deep.");
        case Problem::BadPicture:
            return tr("The picture “%1” is damaged, or is of a kind that Mimica cannot show.");
        case Problem::UnknownPictureFormat:
            return tr("“%1” is not a picture that Mimica can read: PNG, JPEG, GIF, WebP or SVG.");
        case Problem::Locked:
            if (diagnostic.arguments.empty()) {
                return tr("The stage and the goals are locked in this challenge. Press Teach to show a character what "
                          "to do.");
            }
            return diagnostic.arguments.size() > 1 ? tr("Goal %2 of this challenge needs “%1”, so that has to stay.")
                                                   : tr("“%1” is locked in this challenge, so it cannot be changed.");
        case Problem::NotAChallenge:
            return tr("This project is not a challenge: it has no goals.");
        case Problem::OtherChallenge:
            return tr("This is not an answer to the challenge “%1”.");
        case Problem::UnknownAgent:
            return tr("No character with the id %1 was on the stage in the last step.");
        case Problem::PictureTooLarge:
            return tr("The picture “%1” is more than %2 pixels wide or high.");
        case Problem::PictureTooIntricate:
            return tr("The picture “%1” has too much in it to draw. Save it as a PNG file instead.");
        case Problem::PictureReachesOutside:
            return tr("The picture “%1” links to another file; save it with everything embedded.");
        case Problem::BadName:
            return tr("“%1” cannot be a name: use 1 to %2 characters on one line, with no stray spaces.");
        case Problem::DuplicateName:
            return tr("The name “%1” is already in use.");
        case Problem::DuplicateId:
            return tr("Two parts of the project have the same id, %1.");
        case Problem::TooManyClasses:
            return tr("There can be at most %1 kinds of character.");
        case Problem::TooManyAttributes:
            return tr("A character, or the world, can have at most %1 values.");
        case Problem::TooManySearches:
            return tr("One condition can have at most %1 searches, counting each “and” and “or” that joins them.");
        case Problem::UnknownClass:
            return tr("There is no kind of character called “%1”.");
        case Problem::UnknownAttribute:
            return tr("%1 has no attribute called “%2”.");
        case Problem::UnknownVariable:
            return tr("There is no variable called “%1” at this place in the rule.");
        case Problem::UnknownWorldVariable:
            return tr("There is no world variable called “%1”.");
        case Problem::UnknownFunction:
            return tr("There is no function called “%1”.");
        case Problem::UnknownParameter:
            return tr("The function %1 has no parameter called “%2”.");
        case Problem::UnknownPicture:
            return tr("There is no picture called “%1”.");
        case Problem::UnknownScene:
            return tr("There is no scene called “%1”.");
        case Problem::UnknownKey:
            return tr("“%1” is not a key; the keys are Up, Down, Left, Right, Space, Enter, A to Z and 0 to 9.");
        case Problem::MissingParameter:
            return tr("The function %1 needs its parameter “%2”.");
        case Problem::MissingParent:
            return tr("%1 has no parent; only VisibleClass may be without one.");
        case Problem::InheritanceCycle:
            return tr("Following the parents of %1 goes round in a circle; nothing can be a kind of itself.");
        case Problem::WrongArgumentCount:
            return tr("The function %1 has the wrong number of arguments: it takes %2 and is given %3.");
        case Problem::WrongType:
            return tr("A value of type %1 is needed here, but this one is of type %2.");
        case Problem::BadValue:
            return badValue(argument(diagnostic, 1));
        case Problem::NeedsVariable:
            return tr("The parameter “%1” must be given the variable of a ChooseRule.");
        case Problem::NeedsConstant:
            return tr("The parameter “%1” must be given a constant.");
        case Problem::BadImageRule:
            return tr("An image rule may only test values and set this.image, without chance or external functions.");
        case Problem::BrokenReference:
            return tr("Something refers to the id %1, which is missing or cannot be used there.");
        case Problem::BadArgument:
            return tr("“%2” is not a possible value for “%1”.");
        case Problem::BadRoot:
            return tr("A project's first class must be VisibleClass, with the id 1 and no parent.");
        case Problem::OutsideScene:
            return tr("A character of the kind %1 stands outside the scene “%2”.");
        case Problem::EmptyLevel:
            return tr("The level is empty; it needs at least one row of symbols.");
        case Problem::LevelTooLarge:
            return tr("A scene can have at most %1 cells each way and %2 characters.");
        case Problem::UnknownSymbol:
            return argument(diagnostic, 1).empty() ? tr("“%1” stands for nothing, because there is no legend yet.")
                                                   : tr("“%1” is not in the legend, whose symbols are “%2”.");
        case Problem::UpdatesClash:
            return tr("In step %1, %2 is set to both %3 (by %4, rule %5) and %6 (by %7, rule %8).");
        case Problem::NotANumber:
            return tr("In step %1, %2 (rule %3) got no usable number from “%4”; it may have divided by zero or "
                      "grown too large.");
        case Problem::NobodyThere:
            return tr("In step %1, %2 (rule %3) used a character that it had not found.");
        case Problem::TextTooLong:
            return tr("In step %1, %2 (rule %3) made a text longer than %4 bytes.");
        case Problem::TooManyAgents:
            return tr("In step %1, %2 (rule %3) would have brought the stage to more than %4 characters.");
        case Problem::TooMuchSearching:
            return tr("In step %1, %2 (rule %3) gave up searching after %4 tries; look in a smaller area.");
        case Problem::RunawayCalls:
            return tr(
                "In step %1, %2 (rule %3) kept calling “%4” without end. A method that calls itself never stops.");
        case Problem::SoundTooLong:
            return tr("The sound “%1” is too long. Ten minutes of stereo at 48 kHz is the most.");
        case Problem::BadSound:
            return tr("The sound “%1” is damaged, or is not a WAV, MP3, OGG or FLAC file.");
        case Problem::UnknownMethod:
            return tr("There is no method “%1” to call here.");
        case Problem::UnknownSound:
            return tr("There is no sound “%1”.");
        case Problem::TooManyCellValues:
            return tr("A project can have at most %1 values on its cells, scents included.");
        case Problem::BadStart:
            return tr(
                "A starting value must be for one of the character’s own values, and cannot look at other characters.");
        case Problem::NotACellValue:
            return tr("“%1” is not a number on every cell.");
        case Problem::HoldsNoCharacter:
            return tr("“%1” is not a value that holds a character.");
        case Problem::NoSuchLevel:
            return tr("There is no level %1 in this file; its last level is number %2.");
        case Problem::TakenForTitle:
            return tr("“%1” was taken for a title, not a row, since most of its symbols are not in the legend.");
        case Problem::OtherLifeRule:
            return tr("This pattern is made for the rule “%1”, and not for Conway’s Life.");
        case Problem::BadFormula:
            return tr("The formula makes no sense from “%1” on.");
        case Problem::UnfinishedFormula:
            return tr("The formula stops too early. A number or a “)” may be missing.");
        case Problem::FormulaTooLong:
            return tr("A formula can have at most %1 letters.");
        case Problem::UnknownName:
            return tr("There is no value called “%1” here.");
        case Problem::FormulaCycle:
            return tr("These values would each wait for the next, in a circle: %1. To use a value from the step "
                      "before, write earlier(name).");
        case Problem::UnsuitedToFormula:
            return tr("The formula of “%1” cannot use “%2”: luck, keys and clicks are for rules.");
        case Problem::NotAnInput:
            return tr("“%1” follows a formula or data, so nothing else can set it.");
        case Problem::NeedsSummary:
            return tr("There can be many of “%1”. Put it inside count( ), or one of its values inside sum( ), mean( ), "
                      "min( ) or max( ).");
        case Problem::FormulaFailed:
            return tr("At step %1, the formula of “%2” has no value, and a rule needs one. It may have divided by zero "
                      "or taken the mean of nobody.");
        case Problem::TooManyGadgets:
            return tr("A dashboard can have at most %1 gadgets, and as many linked looks.");
        case Problem::NoNumbers:
            return tr("No column of numbers was found in the file.");
        case Problem::BrokenQuotes:
            return tr("A quotation mark in row %1 is never closed.");
        case Problem::NotANumberInRow:
            return tr("“%2” in row %1 is not a number.");
        case Problem::GapInColumn:
            return tr("Row %1 has no number in this column; fill it in, or delete the row.");
        case Problem::AmbiguousNumber:
            return tr("“%2” in row %1 could have decimals or thousands; write it without a sign between thousands, or "
                      "with another number of decimals.");
        case Problem::AmbiguousComma:
            return tr("“%2” in row %1 could be one number or two; above it, put the name of the value, or a name for "
                      "each column.");
        case Problem::NameOrNumber:
            return tr("“%2” in row %1 could be a number or the name of its column; put a word in the name.");
        case Problem::UnevenRow:
            return tr("Row %1 has %2 cells, where the others have %3.");
        case Problem::SummaryRow:
            return tr("Row %1, “%2”, seems to sum up the others; delete it from the file.");
        case Problem::TooManyRows:
            return tr("Data can have at most %1 rows.");
        case Problem::NotText:
            return tr("This is not a file of plain text. In a spreadsheet, choose Save As, and then CSV.");
        case Problem::NotAPlainFile:
            return tr("Only an ordinary file can be followed, not a device, a pipe or a folder.");
        case Problem::UnknownColumn:
            return tr("It is not clear which column is meant. Call that one, and no other, “%1”.");
        case Problem::BadRange:
            return tr("There is no way from %1 to %2 in steps of %3.");
        case Problem::TooManyMeasurements:
            return tr("That would be more than %1 measurements. Measure less often, or take fewer runs or steps.");
        case Problem::TooManyRuns:
            return tr("An experiment can have at most %1 runs.");
        case Problem::UnknownMeasure:
            return tr("There is no world variable or kind of character called “%1” to measure.");
        case Problem::ExternalFailed:
            return tr("In step %1, %2 (rule %3) called the function %4, which failed.");
        case Problem::TimeTooFine:
            return tr("That time cannot be kept as an exact fraction. Use rounder numbers.");
        case Problem::NoDuration:
            return tr("An act must last for some time.");
        case Problem::OffTheTimeline:
            return tr("The timeline goes from step 0 to step %1.");
        case Problem::ActsCompete:
            return competition(argument(diagnostic, 3));
        case Problem::ActChangesNothing:
            return tr("An act must change something.");
        case Problem::KeyframesOutOfOrder:
            return tr("An act’s keyframes must go in order from its start to its end.");
        case Problem::AnchorCycle:
            return tr("These parts would be tied to each other in a circle.");
        case Problem::MustBeShorter:
            return tr("For that relation, it must be shorter than the other.");
        case Problem::MustBeLonger:
            return tr("For that relation, it must be longer than the other.");
        case Problem::NothingHappensThen:
            return tr("Nothing would be left, because nothing happens at that time.");
        case Problem::TimelineTooLarge:
            return tr("A timeline can have at most %1 parts, %2 keyframes and %3 ties. Use fewer steps or characters.");
        case Problem::UnknownCamera:
            return tr("There is no camera called “%1”.");
        case Problem::NothingToFilm:
            return tr("There is nothing to film: no steps, or an empty timeline.");
        case Problem::UnknownFilmFormat:
            return tr("“%1” is neither an .mp4 file, nor a .gif file, nor a folder.");
        case Problem::NoFfmpeg:
            return tr("MP4 and GIF films need the program ffmpeg, which is not installed. PNG frames work without it.");
        case Problem::FfmpegFailed:
            return tr("The program ffmpeg could not write the film. It said “%1”.");
        case Problem::EncoderFailed:
            return tr("This browser could not make the film. It said “%1”.");
        case Problem::NoPlayer:
            return tr("This copy of Mimica was built without the player that a shared page needs. Build that with "
                      "“./run web”, or share from Mimica in a browser.");
        case Problem::NotAGamePage:
            return tr("This web page holds no Mimica project. Only a page that Share has made can be opened.");
        case Problem::BadReplayLink:
            return tr("In this link, “%1” must be a whole number from 0 to %2.");
        case Problem::NetTooLarge:
            return tr("A net can have at most %1 places, as many transitions, and %2 arcs.");
        case Problem::TooManyPlaces:
            return tr("A project can have at most %1 places and world values together.");
        case Problem::BadArc:
            return tr("An arc must join a place and a transition, and only one can go each way.");
        case Problem::UnsupportedInNet:
            return tr("This net has %1, which Mimica does not support, and without which it would behave differently.")
                .replace("%1", netFeature(diagnostic.arguments));
        case Problem::NotANet:
            return tr("This is neither a PNML file nor a project with a Petri net.");
        }
        Q_UNREACHABLE();
    }

private:
    static std::string_view argument(const Diagnostic& diagnostic, std::size_t index) {
        return index < diagnostic.arguments.size() ? diagnostic.arguments[index] : std::string_view();
    }

    static QString competition(std::string_view aspect) {
        return tr("Two acts compete. From step %2 to step %3, both would change “%4” for “%1”.")
            .replace("%4",
                     TimelineWords::aspect(timeline::aspectNames.find(aspect).value_or(timeline::Aspect::Position)));
    }

    static QString badValue(std::string_view type) {
        if (type == "Boolean") {
            return tr("“%1” is neither true nor false.");
        }
        if (type == "Integer") {
            return tr("“%1” is not a whole number, or is too large.");
        }
        if (type == "Real") {
            return tr("“%1” is not a number, such as 3 or -0.5.");
        }
        return tr("“%1” cannot be a value of type %2.");
    }

    /// Translates the name of an unsupported feature. An unknown name gives "%1", so that the file's own word is filled
    /// in.
    static QString netFeature(const std::vector<std::string>& arguments) {
        const std::map<std::string, QString> known{{"colours", tr("colours")},
                                                   {"guards", tr("guards")},
                                                   {"immediate transitions", tr("immediate transitions")},
                                                   {"capacities", tr("capacities")},
                                                   {"priorities", tr("priorities")},
                                                   {"time intervals", tr("time intervals")},
                                                   {"sub-nets", tr("sub-nets")},
                                                   {"inhibitor arcs", tr("inhibitor arcs")},
                                                   {"reset arcs", tr("reset arcs")},
                                                   {"transport arcs", tr("transport arcs")}};
        const auto found = arguments.empty() ? known.end() : known.find(arguments.front());
        return found == known.end() ? "%1" : found->second;
    }
};

} // namespace

QString describe(const Diagnostic& diagnostic) {
    return filled(Problems::pattern(diagnostic), diagnostic.arguments);
}

QString describe(const Diagnostic& diagnostic, const QString& path) {
    return QString("%1:%2:%3: %4")
        .arg(path, QString::number(std::max(diagnostic.position.line, 1U)),
             QString::number(std::max(diagnostic.position.column, 1U)), describe(diagnostic));
}

} // namespace mimica
