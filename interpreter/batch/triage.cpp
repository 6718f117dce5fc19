#include "interpreter/batch/triage.h"

#include "interpreter/cells.h"

namespace mimica {
namespace {

using Kind = Effect::Kind;
using Whom = EffectColumn::Whom;

/// Sums of whole numbers are the same in any order while they stay below 2^53, which within these they do.
constexpr double largestWholeStart = 0x1p52;
constexpr double largestWholeAddition = 0x1p20;

/// A bit for each of an agent's slots. The position has the first, and those that are too many share the last.
struct Footprint {
    /// What no other firing of the agent may write.
    std::uint64_t exclusive = 0;
    /// What others may add to as well.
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

class Triage {
public:
    Triage(const StepView& view, Batch& batch, Arena& scratch)
        : mView(view), mBatch(batch), mScratch(scratch), mType(view.program.classes[batch.first.table]),
          mTable(view.state.tables[batch.first.table]) {}

    void run() {
        Footprint all;
        bool mayMeet = false;
        for (Volley& volley : mBatch.volleys) {
            volley.isSimple = isSimple(volley);
            if (!volley.isSimple) {
                refer(volley);
                continue;
            }
            mayMeet = mayMeet || all.meets(footprintOf(volley));
            all.include(footprintOf(volley));
            checkSums(volley);
            place(volley);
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
            // A solid that slides, or has a new body, can end up anywhere near others.
            return effect.kind == Kind::Command ? !mType.body.solid && !isSolid(effect.classIndex)
                                                : !(mType.body.solid && effect.kind == Kind::Add && column.moves());
        case Whom::Newborn:
            return effect.kind == Kind::Create || effect.kind == Kind::Set;
        case Whom::World:
            return effect.kind == Kind::Add && isWhole(mView.program.environment.variables[effect.slot]);
        default:
            return false;
        }
    }

    [[nodiscard]] bool isSimple(const Volley& volley) {
        constexpr std::size_t mostEffects = 64;
        const std::span<const EffectColumn> effects = volley.effects;
        if (effects.size() > mostEffects) {
            return false;
        }
        bool moves = false;
        bool leaves = false;
        int solidsPlaced = 0;
        for (auto column = effects.begin(); column != effects.end(); ++column) {
            const Effect& effect = column->effect;
            const auto repeats = [&](const EffectColumn& earlier) {
                return earlier.whom == column->whom && earlier.effect.target == effect.target &&
                       (earlier.writes() ? column->writes() && earlier.effect.slot == effect.slot
                                         : earlier.effect.kind == effect.kind);
            };
            if (!isSimple(*column) || std::any_of(effects.begin(), column, repeats)) {
                return false;
            }
            moves = moves || (column->whom == Whom::Self && column->moves());
            leaves = leaves || effect.kind == Kind::Remove;
            solidsPlaced += static_cast<int>(effect.kind == Kind::Create && isSolid(effect.target.table));
        }
        solidsPlaced += static_cast<int>(moves && mType.body.solid);
        return solidsPlaced == 0 || (solidsPlaced == 1 && !(leaves && mType.body.solid) && solidsFillCells());
    }

    /// Whether two solids overlap exactly when they are on the same cell. It finds their tallies.
    [[nodiscard]] bool solidsFillCells() {
        if (!mSolidsFillCells) {
            const double grid = mView.state.space.grid;
            mSolidsFillCells =
                mView.usesCells && std::ranges::all_of(mView.program.solidClasses, [&](std::uint32_t type) {
                    const Point size = mView.program.classes[type].body.size;
                    const Table& table = mView.state.tables[type];
                    return size.x <= grid && size.y <= grid && (table.size() == 0 || table.tally() != nullptr);
                });
        }
        return *mSolidsFillCells;
    }

    void refer(const Volley& volley) {
        mBatch.reroute(volley.lanes, Route::Referred);
        for (const EffectColumn& column : volley.effects) {
            for (std::size_t place = 0; column.whom == Whom::Others && place < volley.lanes.size(); ++place) {
                mBatch.touched.push_back(unpack(column.targets[place]));
            }
        }
    }

    [[nodiscard]] Footprint footprintOf(const Volley& volley) const {
        Footprint footprint;
        for (const EffectColumn& column : volley.effects) {
            const Effect& effect = column.effect;
            if (column.whom == Whom::Self && effect.kind != Kind::Remove) {
                const bool isMove = column.moves() || effect.kind == Kind::Command;
                const bool commutes = effect.kind == Kind::Add && isWhole(mType.attributes[effect.slot]);
                (commutes ? footprint.added : footprint.exclusive) |= std::uint64_t{1}
                                                                      << (isMove ? 0 : std::min(effect.slot, 63U));
            }
        }
        return footprint;
    }

    void referOverlaps() {
        const std::span<Footprint> footprints = mScratch.filled(mBatch.count, Footprint());
        for (const Volley& volley : mBatch.volleys) {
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
    void checkSums(const Volley& volley) {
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
                          : !std::isfinite(old + amount)) {
                    mBatch.reroute(volley.lanes[place], Route::Referred);
                }
            }
        }
    }

    /// The coordinate that each agent ends up with, where `write` changes it or is null.
    [[nodiscard]] Values ownCoordinate(const Volley& volley, std::uint32_t slot, const EffectColumn* write) {
        if (write != nullptr && write->effect.kind == Kind::Set) {
            return write->values;
        }
        const std::span<double> values = mBatch.arena.take<double>(volley.lanes.size());
        const double* olds = ownColumn(slot);
        for (std::size_t place = 0; place < values.size(); ++place) {
            values[place] = olds[volley.lanes[place]] + (write == nullptr ? 0 : write->values[place]);
        }
        return Values::each(values.data());
    }

    void place(Volley& volley) {
        const auto isBirth = [](const EffectColumn& column) { return column.effect.kind == Kind::Create; };
        volley.newborns =
            mBatch.arena.take<Placing>(static_cast<std::size_t>(std::ranges::count_if(volley.effects, isBirth)));
        std::array<const EffectColumn*, 2> own{};
        bool becomes = false;
        const Placing* solid = nullptr;
        for (const EffectColumn& column : volley.effects) {
            const Effect& effect = column.effect;
            becomes = becomes || effect.kind == Kind::Command;
            if (column.whom == Whom::Self && column.moves()) {
                own.at(effect.slot) = &column;
            } else if (column.whom == Whom::Newborn) {
                Placing& placing = volley.newborns[effect.target.row & ~newbornBit];
                const std::vector<double>& defaults = mView.program.code[effect.target.table].defaults;
                if (isBirth(column)) {
                    placing = {Values::all(&defaults[slot::posX]), Values::all(&defaults[slot::posY])};
                    solid = isSolid(effect.target.table) ? &placing : solid;
                } else if (column.moves()) {
                    (effect.slot == slot::posX ? placing.x : placing.y) = column.values;
                }
            }
        }
        volley.claimsForNewborn = solid != nullptr;
        // A change of class counts as a move, if only to the same place.
        if (becomes || own[0] != nullptr || own[1] != nullptr) {
            volley.move = {ownCoordinate(volley, slot::posX, own[0]), ownCoordinate(volley, slot::posY, own[1])};
            solid = mType.body.solid ? &*volley.move : solid;
            stopAtEdges(volley, *volley.move);
        }
        std::ranges::for_each(volley.newborns, [&](const Placing& placing) { stopAtEdges(volley, placing); });
        if (solid != nullptr) {
            claim(volley, *solid);
        }
    }

    void stopAtEdges(Volley& volley, const Placing& placing) {
        const Box scene = mView.state.space.bounds();
        for (std::size_t place = 0; mView.state.space.edges == Edges::Block && place < volley.lanes.size(); ++place) {
            if (!scene.contains(placing[place])) {
                mBatch.fatesOf(volley)[place] = Fate::Dropped;
            }
        }
    }

    void claim(Volley& volley, const Placing& placing) {
        const Space space = mView.state.space;
        const auto noCell = static_cast<std::uint32_t>(cellTotal(space));
        const Spot* spots = &mTable.spots()[mBatch.first.row];
        const std::span<Fate> fates = mBatch.fatesOf(volley);
        const std::span<std::uint32_t> claims = mBatch.arena.take<std::uint32_t>(fates.size());
        const Lanes lanes = volley.lanes;
        const bool mayStay = !volley.claimsForNewborn;
        for (std::size_t place = 0; place < claims.size(); ++place) {
            const Spot spot = space.spotOf(space.wrapped(placing[place]));
            // Whoever shares its cell with a solid that stays there overlapped it already, and is no obstacle.
            const bool stays = mayStay && spot == spots[lanes[place]];
            claims[place] = space.numberOf(spot);
            if (spot == Spot::None || stays || fates[place] != Fate::Taken) [[unlikely]] {
                claims[place] = noCell;
                fates[place] = fates[place] == Fate::Taken && spot == Spot::None ? Fate::Referred : fates[place];
            }
        }
        for (const std::uint32_t type : mView.program.solidClasses) {
            const Table& table = mView.state.tables[type];
            const std::uint8_t* tally = table.size() > 0 ? table.tally() : nullptr;
            for (std::size_t place = 0; tally != nullptr && place < claims.size(); ++place) {
                if (claims[place] != noCell && tally[claims[place]] != 0) {
                    claims[place] = noCell;
                    fates[place] = Fate::Dropped;
                }
            }
        }
        volley.claims = claims;
    }

    const StepView& mView;
    Batch& mBatch;
    Arena& mScratch;
    const ClassInfo& mType;
    const Table& mTable;
    std::optional<bool> mSolidsFillCells;
};

} // namespace

void triage(const StepView& view, Batch& batch, Arena& scratch) {
    const Arena::Scope scope(scratch);
    Triage(view, batch, scratch).run();
}

void listTouched(const State& state, const Proposals& proposals, std::vector<AgentRef>& touched) {
    for (const Firing& firing : proposals.firings) {
        for (const Effect& effect : proposals.effectsOf(firing)) {
            const bool onlySignals = effect.kind == Kind::Command && effect.command != Command::Become;
            if (!onlySignals && effect.target != world && !isNewborn(effect.target) &&
                state.id(effect.target) != firing.actor) {
                touched.push_back(effect.target);
            }
        }
    }
}

} // namespace mimica
