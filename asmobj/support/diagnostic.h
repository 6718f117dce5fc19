#pragma once

#include "asmobj/support/id.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <exception>
#include <string>
#include <type_traits>
#include <vector>

namespace mimica {

/// Message ids. editor/core/text/problems.cpp holds the sentence for each id, which also shows what arguments it takes.
enum class Problem : std::uint8_t {
    // Files
    CannotRead,
    CannotWrite,
    FileTooLarge,
    ProjectTooLarge,
    TooManyElements,
    TooManyPlacements,
    TooManyAssets,
    EmptyFile,
    NotXml,
    MalformedXml,
    TruncatedXml,
    BadEncoding,
    InvalidXml,
    UnexpectedElement,
    IncompleteElement,
    UnexpectedXmlAttribute,
    MissingXmlAttribute,
    StrayText,
    ValueTooSmall,
    ValueTooLarge,
    UnwritableText,
    DoctypeRefused,
    WrongKindOfFile,
    NotAProject,
    NewerFormat,
    NestedTooDeeply,
    BadPicture,
    PictureTooLarge,
    PictureReachesOutside,
    PictureTooIntricate,
    BadSound,
    SoundTooLong,
    UnknownPictureFormat,
    // Names and types
    BadName,
    DuplicateName,
    DuplicateId,
    TooManyClasses,
    TooManyAttributes,
    TooManySearches,
    UnknownClass,
    UnknownAttribute,
    UnknownVariable,
    UnknownWorldVariable,
    UnknownFunction,
    UnknownParameter,
    UnknownPicture,
    UnknownScene,
    UnknownKey,
    UnknownMethod,
    UnknownSound,
    TooManyCellValues,
    MissingParameter,
    MissingParent,
    InheritanceCycle,
    WrongArgumentCount,
    WrongType,
    BadValue,
    NeedsVariable,
    NeedsConstant,
    BadImageRule,
    BadStart,
    NotACellValue,
    HoldsNoCharacter,
    // Projects and levels
    BrokenReference,
    BadArgument,
    BadRoot,
    OutsideScene,
    EmptyLevel,
    LevelTooLarge,
    UnknownSymbol,
    NoSuchLevel,
    TakenForTitle,
    OtherLifeRule,
    BadFormula,
    UnfinishedFormula,
    FormulaTooLong,
    UnknownName,
    Locked,
    NotAChallenge,
    OtherChallenge,
    // Runs
    UpdatesClash,
    NotANumber,
    NobodyThere,
    TextTooLong,
    TooManyAgents,
    TooMuchSearching,
    ExternalFailed,
    RunawayCalls,
    UnknownAgent,
    // Dynamic variables
    FormulaCycle,
    UnsuitedToFormula,
    NotAnInput,
    NeedsSummary,
    FormulaFailed,
    TooManyGadgets,
    // Outside data
    NoNumbers,
    BrokenQuotes,
    NotANumberInRow,
    GapInColumn,
    AmbiguousNumber,
    AmbiguousComma,
    NameOrNumber,
    UnevenRow,
    SummaryRow,
    TooManyRows,
    NotText,
    NotAPlainFile,
    UnknownColumn,
    // Experiments
    BadRange,
    TooManyRuns,
    TooManyMeasurements,
    UnknownMeasure,
    // The timeline
    TimeTooFine,
    NoDuration,
    OffTheTimeline,
    ActsCompete,
    ActChangesNothing,
    KeyframesOutOfOrder,
    AnchorCycle,
    MustBeShorter,
    MustBeLonger,
    NothingHappensThen,
    TimelineTooLarge,
    // Films
    UnknownCamera,
    NothingToFilm,
    UnknownFilmFormat,
    NoFfmpeg,
    FfmpegFailed,
    EncoderFailed,
    // Pages
    NoPlayer,
    NotAGamePage,
    BadReplayLink,
    // Nets
    NetTooLarge,
    TooManyPlaces,
    BadArc,
    UnsupportedInNet,
    NotANet,
};

/// Lines and columns count from 1; 0 means that there is no place in a file to point at.
struct SourcePosition {
    std::uint32_t line = 0;
    std::uint32_t column = 0;
};

/// A problem to report to the user. It holds a message id and arguments, which the editor turns into a sentence.
struct Diagnostic {
    Problem problem{};
    std::vector<std::string> arguments;
    SourcePosition position;
    /// The id of the part of the project that is at fault, or Id::None.
    Id subject = Id::None;
};

template <typename T>
using Result = tl::expected<T, Diagnostic>;

/// The exception that carries a Diagnostic. fail() and orFail() throw it, in every layer. It crosses any function that
/// is documented to throw it, and the edit callbacks that the editor's Document runs. A function that returns a Result
/// catches it, usually with attempt().
class Failure : public std::exception {
public:
    explicit Failure(Diagnostic cause) : diagnostic(std::move(cause)) {}
    [[nodiscard]] const char* what() const noexcept override { return "mimica::Failure"; }

    Diagnostic diagnostic;
};

/// Throws Failure.
[[noreturn]] inline void fail(Problem problem, std::vector<std::string> arguments = {}, SourcePosition position = {},
                              Id subject = Id::None) {
    throw Failure({problem, std::move(arguments), position, subject});
}

/// Makes the error value of a Result, without throwing.
[[nodiscard]] inline tl::unexpected<Diagnostic> refusal(Problem problem, std::vector<std::string> arguments = {},
                                                        SourcePosition position = {}) {
    return tl::unexpected<Diagnostic>({problem, std::move(arguments), position});
}

/// Runs `work` and returns its value, or the Diagnostic of the Failure that it throws.
template <typename Work>
[[nodiscard]] auto attempt(const Work& work) -> Result<std::invoke_result_t<Work>> {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Failure& failure) {
        return tl::make_unexpected(failure.diagnostic);
    }
}

/// Returns the value of a Result, or throws its error as a Failure. This is the reverse of attempt().
template <typename T>
T orFail(Result<T> result) {
    if (!result) {
        throw Failure(std::move(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace mimica
