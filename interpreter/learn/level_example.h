#pragma once

#include "interpreter/learn/rehearsal.h"

namespace mimica {

/// Makes corrections from pairs of stages that are one step apart, in which characters have no identity.
class StagePairReader {
public:
    /// The characters of `type` and its kinds are the ones being taught. Throws Failure.
    StagePairReader(const Project& project, Id type);

    /// Each stage must have exactly one such character. What the others would have done by themselves is not put down
    /// to it. Returns std::nullopt if no card could make that change, as when a solid is in the way.
    [[nodiscard]] std::optional<Example> exampleOf(const Scene& before, const Input& input, const Scene& after) const;

private:
    [[nodiscard]] State doneByActor(const Occasion& before, std::vector<Placement<Id>> later) const;
    /// Gives a character from a level what the legend cannot show of `known`.
    [[nodiscard]] Placement<Id> completed(const Placement<Id>& seen, Placement<Id> known) const;

    Project mProject;
    Id mType;
    /// In this, the characters that are being taught do not act in the first step.
    Rehearsal mOthers;
    Example::Detail mDetail = Example::Detail::Places;
};

} // namespace mimica
