#include "interpreter/batch/classify_firings.h"

#include "interpreter/state/cells.h"
#include "interpreter/state/kernels.h"

namespace mimica {
namespace {

using Kind = Effect::Kind;
using Whom = EffectColumn::Whom;

/// Sums of whole numbers are exact in any order while they stay below 2^53, which these two limits guarantee.
constexpr double largestWholeStart = 0x1p52;
constexpr double largestWholeAddition = 0x1p20;
/// Sums of Reals below this limit cannot overflow.
constexpr double largestReal = 1e290;

/// The slots of its own agent that a firing writes, with a bit for each. Both coordinates use bit 0, and all slots from
/// 63 on share the last bit.
struct Footprint {
    /// The slots that no other firing of the agent may write.
    std::uint64_t exclusive = 0;
    /// The slots that the firing adds to, and that other firings may add to as well.
    std::uint64_t added = 0;

    [[nodiscard]] bool meets(const Footprint& other) const {
        return ((exclusive & (other.exclusive | other.added)) | (added & other.exclusive)) != 0;
    }

    void include(const Footprint& other) {
        exclusive |= other.exclusive;
        added |= other.added;
    }
};

bool isWhole(const Variable& variable) {
    return typeOf(variable.initial) == ValueType::Integer;
}

class FiringClassifier {
public:
    FiringClassifier(const StepView& view, Batch& batch, Arena& scratch)
        : mView(view), mBatch(batch), mScratch(scratch), mType(view.program.classes[batch.first.table]),
          mTable(view.state.tables[batch.first.table]) {}

    void run() {
        Footprint all;
        bool mayMeet = false;
        for (FiringBatch& volley : mBatch.volleys) {
            volley.isSimple = isSimple(volley);
            listOthers(volley);
            if (!volley.isSimple) {
                mBatch.reroute(volley.lanes, Route::Referred);
                continue;
            }
            checkSums(volley);
            place(volley);
            mayMeet = mayMeet || all.meets(footprintOf(volley));
            all.include(footprintOf(volley));
        }
        if (mayMeet) {
            referOverlaps();
        }
    }

private:
    [[nodiscard]] bool isSolid(std::uint32_t type) const { return mView.program.classes[type].body.solid; }
    [[nodiscard]] const double* ownColumn(std::uint32_t slot) const { return &mTable.column(slot)[mBatch.first.row]; }

    [[nodiscard]] bool isSimple(const EffectColumn& column) const {
        const Effect& effect = column.effect;
        switch (column.whom) {
        case Whom::Self:
            // A solid that slides or changes class can end up anywhere near other solids, so it needs the arbiter.
            return effect.kind == Kind::Command ? !mType.body.solid && !isSolid(effect.classIndex)
                                                : !(mType.body.solid && effect.kind == Kind::Add && column.moves());
        case Whom::Newborn:
            return effect.kind == Kind::Create || effect.kind == Kind::Set;
        case Whom::World:
            return effect.kind == Kind::Add && isWhole(mView.program.environment.variables[effect.slot]);
        default:
            return effect.kind == Kind::Command ? !isSolid(effect.classIndex)
                                                : effect.kind != Kind::Add && !column.moves();
        }
    }

    [[nodiscard]] bool isSimple(const FiringBatch& volley) {
        constexpr std::size_t mostEffects = 64;
        const std::span<const EffectColumn> effects = volley.effects;
        if (effects.size() > mostEffects) {
            return false;
        }
        bool moves = false;
        bool leaves = false;
        bool removesOthers = false;
        int solidsPlaced = 0;
        for (auto column = effects.begin(); column != effects.end(); ++column) {
            const Effect& effect = column->effect;
            const auto repeats = [&](const EffectColumn& earlier) {
                return earlier.whom == column->whom && earlier.effect.target == effect.target &&
                       earlier.variable == column->variable &&
                       (earlier.writes() ? column->writes() && earlier.effect.slot == effect.slot
                                         : earlier.effect.kind == effect.kind);
            };
            if (!isSimple(*column) || std::any_of(effects.begin(), column, repeats)) {
                return false;
            }
            moves = moves || (column->whom == Whom::Self && column->moves());
            leaves = leaves || (effect.kind == Kind::Remove && column->whom == Whom::Self);
            removesOthers = removesOthers || (effect.kind == Kind::Remove && column->whom == Whom::Others);
            solidsPlaced += static_cast<int>(effect.kind == Kind::Create && isSolid(effect.target.table));
        }
        solidsPlaced += static_cast<int>(moves && mType.body.solid);
        // Removing a solid frees a place for one that the same firing places, which only the arbiter handles.
        return solidsPlaced == 0 ||
               (solidsPlaced == 1 && !(leaves && mType.body.solid) && !removesOthers && solidsFillCells());
    }

    /// Whether two solids overlap exactly when they are on the same cell. This also builds their cell counts.
    [[nodiscard]] bool solidsFillCells() {
        if (!mSolidsFillCells) {
            const double grid = mView.state.space.grid;
            mSolidsFillCells =
                mView.usesCells && std::ranges::all_of(mView.program.solidClasses, [&](std::uint32_t type) {
                    const Point size = mView.program.classes[type].body.size;
                    const Table& table = mView.state.tables[type];
                    return size.x <= grid && size.y <= grid && (table.size() == 0 || table.tally().serves());
                });
        }
        return *mSolidsFillCells;
    }

    /// A change of class counts as a move to the same place. Returns whether that move can have an effect for `agent`,
    /// in which case only the arbiter can change its class on behalf of another agent.
    [[nodiscard]] bool isMoveFelt(AgentRef agent) const {
        const State& state = mView.state;
        return isSolid(agent.table) || state.tables[agent.table].keepsPast() ||
               (state.space.edges == Edges::Block && !state.space.bounds().contains(state.position(agent)));
    }

    void listOthers(const FiringBatch& volley) {
        for (const EffectColumn& column : volley.effects) {
            if (column.whom != Whom::Others) {
                continue;
            }
            const bool isFirst =
                &column == &*std::ranges::find(volley.effects, column.variable, &EffectColumn::variable);
            for (std::size_t place = 0; place < volley.lanes.size(); ++place) {
                const AgentRef other = unpack(column.targets[place]);
                if (isFirst) {
                    mBatch.touched.emplace_back(other, volley.lanes[place]);
                }
                if (column.effect.kind == Kind::Command && isMoveFelt(other)) {
                    mBatch.reroute(volley.lanes[place], Route::Referred);
                }
            }
        }
    }

    [[nodiscard]] Footprint footprintOf(const FiringBatch& volley) const {
        Footprint footprint;
        for (const EffectColumn& column : volley.effects) {
            const Effect& effect = column.effect;
            if (column.whom == Whom::Self && effect.kind != Kind::Remove) {
                const bool isMove = column.moves() || effect.kind == Kind::Command;
                // Reals must be summed in order. A firing with a claim may still be referred, which would break that
                // order.
                const bool accumulates = effect.kind == Kind::Add && !isMove &&
                                         (isWhole(mType.attributes[effect.slot]) || volley.claims.empty());
                (accumulates ? footprint.added : footprint.exclusive) |= std::uint64_t{1}
                                                                         << (isMove ? 0 : std::min(effect.slot, 63U));
            }
        }
        return footprint;
    }

    void referOverlaps() {
        const std::span<Footprint> footprints = mScratch.filled(mBatch.count, Footprint());
        for (const FiringBatch& volley : mBatch.volleys) {
            const Footprint footprint = volley.isSimple ? footprintOf(volley) : Footprint();
            for (const Lane lane : volley.lanes) {
                if (footprints[lane].meets(footprint)) {
                    mBatch.reroute(lane, Route::Referred);
                }
                footprints[lane].include(footprint);
            }
        }
    }

    /// Refers the agents with a sum that might be too large, so that the arbiter can say so.
    void checkSums(const FiringBatch& volley) {
        for (const EffectColumn& column : volley.effects) {
            if (column.effect.kind != Kind::Add) {
                continue;
            }
            const double* olds = column.whom == Whom::Self ? ownColumn(column.effect.slot) : nullptr;
            const bool whole = olds == nullptr || isWhole(mType.attributes[column.effect.slot]);
            for (std::size_t place = 0; place < volley.lanes.size(); ++place) {
                const double old = olds == nullptr ? 0 : olds[volley.lanes[place]];
                const double amount = column.values[place];
                if (whole ? std::abs(old) > largestWholeStart || std::abs(amount) > largestWholeAddition
                          : std::abs(old) + std::abs(amount) > largestReal) {
                    mBatch.reroute(volley.lanes[place], Route::Referred);
                }
            }
        }
    }

    /// One coordinate for each of `lanes` after `write`, which may be null. `olds` holds the old values by lane, or is
    /// null for a newborn.
    [[nodiscard]] const double* coordinate(Lanes lanes, const double* olds, const EffectColumn* write) {
        const bool sets = write != nullptr && write->effect.kind == Kind::Set;
        if (sets && !write->values.isUniform()) {
            return write->values.data();
        }
        const std::span<double> values = mBatch.arena.take<double>(lanes.size());
        for (std::size_t place = 0; place < values.size(); ++place) {
            values[place] =
                (sets || olds == nullptr ? 0 : olds[lanes[place]]) + (write == nullptr ? 0 : write->values[place]);
        }
        return values.data();
    }

    /// Computes where a FiringBatch puts its own agents or a newborn, and drops the firings that an edge blocks.
    [[nodiscard]] Placing placing(FiringBatch& volley, Whom whom, AgentRef newborn) {
        std::array<const double*, 2> axes{};
        for (const std::uint32_t axis : {slot::posX, slot::posY}) {
            const auto write = std::ranges::find_if(volley.effects, [&](const EffectColumn& column) {
                return column.whom == whom && column.effect.target == newborn && column.writes() &&
                       column.effect.slot == axis;
            });
            axes[axis] = coordinate(volley.lanes, whom == Whom::Self ? ownColumn(axis) : nullptr,
                                    write == volley.effects.end() ? nullptr : &*write);
        }
        const Space& space = mView.state.space;
        const std::span<Spot> spots = mBatch.arena.take<Spot>(volley.lanes.size());
        Placing made{axes[0], axes[1], spots.data()};
        kernels::findSpots(space, made.x, made.y, spots);
        const std::span<std::uint32_t> strays = mScratch.take<std::uint32_t>(spots.size());
        std::size_t count = 0;
        for (std::size_t place = 0; (place = kernels::findNoSpot(spots, place)) < spots.size(); ++place) {
            if (!space.bounds().contains(made[place])) {
                strays[count++] = static_cast<std::uint32_t>(place);
                spots[place] = space.spotOf(space.wrapped(made[place]));
                if (space.edges == Edges::Block) {
                    mBatch.fatesOf(volley)[place] = Fate::Dropped;
                }
            }
        }
        made.strays = mBatch.arena.copyOf<std::uint32_t>(strays.first(count));
        return made;
    }

    void place(FiringBatch& volley) {
        const Arena::Scope scope(mScratch);
        const auto isBirth = [](const EffectColumn& column) { return column.effect.kind == Kind::Create; };
        volley.newborns =
            mBatch.arena.take<Placing>(static_cast<std::size_t>(std::ranges::count_if(volley.effects, isBirth)));
        const Placing* solid = nullptr;
        bool moves = false;
        for (const EffectColumn& column : volley.effects) {
            const Effect& effect = column.effect;
            // A change of class counts as a move, if only to the same place.
            const bool isFelt =
                effect.kind == Kind::Command && (mTable.keepsPast() || mView.state.space.edges == Edges::Block);
            moves = moves || (column.whom == Whom::Self && (column.moves() || isFelt));
            if (isBirth(column)) {
                Placing& newborn = volley.newborns[effect.target.row & ~newbornBit];
                newborn = placing(volley, Whom::Newborn, effect.target);
                solid = isSolid(effect.target.table) ? &newborn : solid;
            }
        }
        volley.claimsForNewborn = solid != nullptr;
        if (moves) {
            volley.move = placing(volley, Whom::Self, {});
            solid = mType.body.solid ? &*volley.move : solid;
        }
        if (solid != nullptr) {
            claim(volley, *solid);
        }
    }

    void claim(FiringBatch& volley, const Placing& placing) {
        const Space space = mView.state.space;
        const auto noCell = static_cast<std::uint32_t>(cellTotal(space));
        const std::span<Fate> fates = mBatch.fatesOf(volley);
        const std::span<std::uint32_t> claims = volley.claims = mBatch.arena.take<std::uint32_t>(fates.size());
        const std::span<const Spot> spots(placing.spots, claims.size());
        std::ranges::transform(spots, claims.begin(), [space](Spot spot) { return space.numberOf(spot); });
        for (std::size_t place = 0; (place = kernels::findNoSpot(spots, place)) < spots.size(); ++place) {
            claims[place] = noCell;
            fates[place] = fates[place] == Fate::Taken ? Fate::Referred : fates[place];
        }
        // An edge may have blocked another destination of the same firing, which then claims nothing.
        for (std::size_t place = 0; space.edges == Edges::Block && place < claims.size(); ++place) {
            claims[place] = fates[place] == Fate::Taken ? claims[place] : noCell;
        }
        const Spot* own = &mTable.spots()[mBatch.first.row];
        for (const std::uint32_t type : mView.program.solidClasses) {
            const Table& table = mView.state.tables[type];
            if (table.size() == 0) {
                continue;
            }
            const Tally::Reader tally = table.tally().counts();
            for (std::size_t place = 0; place < claims.size(); ++place) {
                if (tally[claims[place]] != 0) {
                    // A solid that stays on its cell overlapped any other solid there already, so that one is no
                    // obstacle.
                    const bool stays = !volley.claimsForNewborn && spots[place] == own[volley.lanes[place]];
                    claims[place] = noCell;
                    fates[place] = stays ? Fate::Taken : Fate::Dropped;
                }
            }
        }
    }

    const StepView& mView;
    Batch& mBatch;
    Arena& mScratch;
    const ClassInfo& mType;
    const Table& mTable;
    std::optional<bool> mSolidsFillCells;
};

} // namespace

void classifyFirings(const StepView& view, Batch& batch, Arena& scratch) {
    const Arena::Scope scope(scratch);
    FiringClassifier(view, batch, scratch).run();
}

} // namespace mimica
