#include "asmobj/timeline/anchors.h"

#include "asmobj/support/diagnostic.h"

#include <algorithm>

namespace mimica::timeline {
namespace {

/// Calls `use` with the part and with every part inside it.
template <typename Use>
void forEachPart(const TimedAct& act, const Use& use) {
    use(act);
}

template <typename Use>
void forEachPart(const Course& course, const Use& use) {
    use(course);
    std::ranges::for_each(course.acts, use);
}

template <typename Use>
void forEachPart(const Track& track, const Use& use) {
    use(track);
    std::ranges::for_each(track.courses, [&](const Course& course) { forEachPart(course, use); });
}

/// Settles or drops the anchors among one list of siblings: the acts of a course, the courses of a track, or the tracks
/// of a timeline.
template <typename Member>
class Siblings {
public:
    explicit Siblings(std::vector<Member>& members) : mMembers(members) {
        if (std::ranges::none_of(members, [](const Member& one) { return one.anchor.has_value(); })) {
            return;
        }
        mStages.resize(members.size());
        for (std::size_t index = 0; index < members.size(); ++index) {
            forEachPart(members[index], [&](const auto& part) { mOwners.emplace(part.id, index); });
        }
    }

    void settleAll() {
        for (std::size_t index = 0; index < mStages.size(); ++index) {
            settle(index);
        }
    }

    void drop(bool alsoIfFalse) {
        for (std::size_t index = 0; index < mStages.size(); ++index) {
            std::optional<Anchor>& anchor = mMembers[index].anchor;
            if (anchor && (!isInReach(index) || (alsoIfFalse && wanted(index) != spanOf(mMembers[index])))) {
                anchor.reset();
            }
        }
    }

private:
    enum class Stage : std::uint8_t { Open, Waiting, Settled };

    [[nodiscard]] bool isInReach(std::size_t index) const {
        const auto owner = mOwners.find(mMembers[index].anchor->reference);
        return owner != mOwners.end() && owner->second != index;
    }

    [[nodiscard]] Span referenceOf(std::size_t index) const {
        const Part reference = mMembers[index].anchor->reference;
        Span span;
        forEachPart(mMembers[mOwners.at(reference)],
                    [&](const auto& part) { span = part.id == reference ? spanOf(part) : span; });
        return span;
    }

    [[nodiscard]] Span wanted(std::size_t index) const {
        const Relation relation = mMembers[index].anchor->relation;
        const std::optional<Span> span = placedBy(relation, referenceOf(index), spanOf(mMembers[index]).duration());
        if (!span) {
            fail(Problem::BadArgument, {"relation", std::string(relationNames[relation])});
        }
        return *span;
    }

    void settle(std::size_t index) {
        Member& member = mMembers[index];
        if (mStages[index] == Stage::Waiting) {
            fail(Problem::AnchorCycle);
        }
        if (mStages[index] == Stage::Settled || !member.anchor) {
            return;
        }
        if (!isInReach(index)) {
            fail(Problem::BrokenReference, {std::to_string(static_cast<std::uint32_t>(member.anchor->reference))});
        }
        mStages[index] = Stage::Waiting;
        settle(mOwners.at(member.anchor->reference));
        const Span span = wanted(index);
        refit(member, spanOf(member), span);
        if (Relation& relation = member.anchor->relation;
            relationOf(span, referenceOf(index)) == converseOf(relation)) {
            relation = converseOf(relation);
        }
        mStages[index] = Stage::Settled;
    }

    std::vector<Member>& mMembers;
    /// `mStages` and `mOwners` are left empty if no member has an anchor.
    std::vector<Stage> mStages;
    std::map<Part, std::size_t> mOwners;
};

void dropInside(Track& track, bool alsoIfFalse) {
    std::ranges::for_each(track.courses, [=](Course& course) { Siblings(course.acts).drop(alsoIfFalse); });
    Siblings(track.courses).drop(alsoIfFalse);
}

} // namespace

void settle(Timeline& timeline) {
    for (Track& track : timeline.tracks) {
        std::ranges::for_each(track.courses, [](Course& course) { Siblings(course.acts).settleAll(); });
        Siblings(track.courses).settleAll();
    }
    Siblings(timeline.tracks).settleAll();
}

void tie(Timeline& timeline, Part part, Anchor anchor) {
    const MutableAddress handle = partAt(timeline, part);
    handle.visit([&](auto& tied) { tied.anchor = anchor; });
    settle(timeline);
    if (relationOf(handle.span(), partAt(timeline, anchor.reference).span()) != anchor.relation) {
        const bool mustBeShorter = anchor.relation == Relation::Starts || anchor.relation == Relation::Finishes;
        fail(mustBeShorter ? Problem::MustBeShorter : Problem::MustBeLonger);
    }
}

std::vector<Part> referencesFor(const Timeline& timeline, Part part) {
    std::vector<Part> references;
    const auto listAmong = [&](const auto& siblings) {
        for (const auto& sibling : siblings) {
            if (sibling.id != part) {
                forEachPart(sibling, [&](const auto& inner) { references.push_back(inner.id); });
            }
        }
    };
    if (const Address address = find(timeline, part); address.act != nullptr) {
        listAmong(address.course->acts);
    } else if (address.course != nullptr) {
        listAmong(address.track->courses);
    } else {
        listAmong(timeline.tracks);
    }
    return references;
}

void dropFalseAnchors(Track& track) {
    dropInside(track, true);
}

void dropLooseAnchors(Timeline& timeline) {
    std::ranges::for_each(timeline.tracks, [](Track& track) { dropInside(track, false); });
    Siblings(timeline.tracks).drop(false);
}

} // namespace mimica::timeline
