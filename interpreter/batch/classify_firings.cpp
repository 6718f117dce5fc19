#include "interpreter/batch/classify_firings.h"

#include "interpreter/state/cells.h"
#include "interpreter/state/kernels.h"

namespace mimica {
namespace {

using Kind = Effect::Kind;
using TargetKind = EffectColumn::TargetKind;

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
        for (FiringBatch& firingBatch : mBatch.firingBatches) {
            firingBatch.isSimple = isSimple(firingBatch);
            listOthers(firingBatch);
            if (!firingBatch.isSimple) {
                mBatch.reroute(firingBatch.lanes, Route::Referred);
                continue;
            }
            checkSums(firingBatch);
            place(firingBatch);
            mayMeet = mayMeet || all.meets(footprintOf(firingBatch));
            all.include(footprintOf(firingBatch));
        }
        if (mayMeet) {
            referOverlaps();
        }
    }

private:
    [[nodiscard]] bool isSolid(std::uint32_t type) const { return mView.program.classes[type].body.solid; }
    [[nodiscard]] bool leavesAtEdge(std::uint32_t type) const {
        return mView.program.classes[type].lifetime.leavesAtEdge;
    }
    [[nodiscard]] const double* ownColumn(std::uint32_t slot) const { return &mTable.column(slot)[mBatch.first.row]; }

    [[nodiscard]] bool isSimple(const EffectColumn& column) const {
        const Effect& effect = column.effect;
        // Only the arbiter removes those who leave a scene in which the others wrap.
        if (mView.state.space.edges == Edges::Wrap &&
            (mType.lifetime.leavesAtEdge || (effect.kind == Kind::Create && leavesAtEdge(effect.target.table)))) {
            return false;
        }
        switch (column.targetKind) {
        case TargetKind::Self:
            // A solid that slides or changes class can end up anywhere near other solids, so it needs the arbiter.
            // So does a change of class that decides whether the edge blocks.
            return effect.kind == Kind::Command ? !mType.body.solid && !isSolid(effect.classIndex) &&
                                                      mType.lifetime.leavesAtEdge == leavesAtEdge(effect.classIndex)
                                                : !(mType.body.solid && effect.kind == Kind::Add && column.moves());
        case TargetKind::Newborn:
            return effect.kind == Kind::Create || effect.kind == Kind::Set;
        case TargetKind::World:
            return effect.kind == Kind::Add && isWhole(mView.program.environment.variables[effect.slot]);
        default:
            return effect.kind == Kind::Command ? !isSolid(effect.classIndex)
                                                : effect.kind != Kind::Add && !column.moves();
        }
    }

    [[nodiscard]] bool isSimple(const FiringBatch& firingBatch) {
        constexpr std::size_t mostEffects = 64;
        const std::span<const EffectColumn> effects = firingBatch.effects;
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
                return earlier.targetKind == column->targetKind && earlier.effect.target == effect.target &&
                       earlier.variable == column->variable &&
                       (earlier.writes() ? column->writes() && earlier.effect.slot == effect.slot
                                         : earlier.effect.kind == effect.kind);
            };
            if (!isSimple(*column) || std::any_of(effects.begin(), column, repeats)) {
                return false;
            }
            moves = moves || (column->targetKind == TargetKind::Self && column->moves());
            leaves = leaves || (effect.kind == Kind::Remove && column->targetKind == TargetKind::Self);
            removesOthers = removesOthers || (effect.kind == Kind::Remove && column->targetKind == TargetKind::Others);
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
                    return size.x <= grid && size.y <= grid && (table.size() == 0 || table.cellCounts().isValid());
                });
        }
        return *mSolidsFillCells;
    }

    /// A change of class counts as a move to the same place. Returns whether that move can have an effect for `agent`,
    /// in which case only the arbiter can change its class on behalf of another agent.
    [[nodiscard]] bool doesMoveMatter(AgentRef agent) const {
        const State& state = mView.state;
        return isSolid(agent.table) || state.tables[agent.table].keepsPast() ||
               (state.space.edges == Edges::Block && !state.space.bounds().contains(state.position(agent)));
    }

    void listOthers(const FiringBatch& firingBatch) {
        for (const EffectColumn& column : firingBatch.effects) {
            if (column.targetKind != TargetKind::Others) {
                continue;
            }
            const bool isFirst =
                &column == &*std::ranges::find(firingBatch.effects, column.variable, &EffectColumn::variable);
            for (std::size_t place = 0; place < firingBatch.lanes.size(); ++place) {
                const AgentRef other = unpack(column.targets[place]);
                if (isFirst) {
                    mBatch.touched.emplace_back(other, firingBatch.lanes[place]);
                }
                if (column.effect.kind == Kind::Command && doesMoveMatter(other)) {
                    mBatch.reroute(firingBatch.lanes[place], Route::Referred);
                }
            }
        }
    }

    [[nodiscard]] Footprint footprintOf(const FiringBatch& firingBatch) const {
        Footprint footprint;
        for (const EffectColumn& column : firingBatch.effects) {
            const Effect& effect = column.effect;
            if (column.targetKind == TargetKind::Self && effect.kind != Kind::Remove) {
                const bool isMove = column.moves() || effect.kind == Kind::Command;
                // Reals must be summed in order. A firing with a claim may still be referred, which would break that
                // order.
                const bool accumulates = effect.kind == Kind::Add && !isMove &&
                                         (isWhole(mType.attributes[effect.slot]) || firingBatch.claims.empty());
                (accumulates ? footprint.added : footprint.exclusive) |= std::uint64_t{1}
                                                                         << (isMove ? 0 : std::min(effect.slot, 63U));
            }
        }
        return footprint;
    }

    void referOverlaps() {
        const std::span<Footprint> footprints = mScratch.filled(mBatch.count, Footprint());
        for (const FiringBatch& firingBatch : mBatch.firingBatches) {
            const Footprint footprint = firingBatch.isSimple ? footprintOf(firingBatch) : Footprint();
            for (const Lane lane : firingBatch.lanes) {
                if (footprints[lane].meets(footprint)) {
                    mBatch.reroute(lane, Route::Referred);
                }
                footprints[lane].include(footprint);
            }
        }
    }

    /// Refers the agents with a sum that might be too large, so that the arbiter can say so.
    void checkSums(const FiringBatch& firingBatch) {
        for (const EffectColumn& column : firingBatch.effects) {
            if (column.effect.kind != Kind::Add) {
                continue;
            }
            const double* olds = column.targetKind == TargetKind::Self ? ownColumn(column.effect.slot) : nullptr;
            const bool whole = olds == nullptr || isWhole(mType.attributes[column.effect.slot]);
            for (std::size_t place = 0; place < firingBatch.lanes.size(); ++place) {
                const double old = olds == nullptr ? 0 : olds[firingBatch.lanes[place]];
                const double amount = column.values[place];
                if (whole ? std::abs(old) > largestWholeStart || std::abs(amount) > largestWholeAddition
                          : std::abs(old) + std::abs(amount) > largestReal) {
                    mBatch.reroute(firingBatch.lanes[place], Route::Referred);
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
    [[nodiscard]] Destinations destinations(FiringBatch& firingBatch, TargetKind targetKind, AgentRef newborn) {
        std::array<const double*, 2> axes{};
        for (const std::uint32_t axis : {slot::posX, slot::posY}) {
            const auto write = std::ranges::find_if(firingBatch.effects, [&](const EffectColumn& column) {
                return column.targetKind == targetKind && column.effect.target == newborn && column.writes() &&
                       column.effect.slot == axis;
            });
            axes[axis] = coordinate(firingBatch.lanes, targetKind == TargetKind::Self ? ownColumn(axis) : nullptr,
                                    write == firingBatch.effects.end() ? nullptr : &*write);
        }
        const Space& space = mView.state.space;
        const std::span<CentredCell> centredCells = mBatch.arena.take<CentredCell>(firingBatch.lanes.size());
        Destinations made{axes[0], axes[1], centredCells.data()};
        kernels::findCentredCells(space, made.x, made.y, centredCells);
        const std::span<std::uint32_t> outside = mScratch.take<std::uint32_t>(centredCells.size());
        const bool edgesBlock = space.edges == Edges::Block &&
                                !leavesAtEdge(targetKind == TargetKind::Self ? mBatch.first.table : newborn.table);
        std::size_t count = 0;
        for (std::size_t place = 0; (place = kernels::findOffCentre(centredCells, place)) < centredCells.size();
             ++place) {
            if (!space.bounds().contains(made[place])) {
                outside[count++] = static_cast<std::uint32_t>(place);
                centredCells[place] = space.centredCellOf(space.wrapped(made[place]));
                if (edgesBlock) {
                    mBatch.statusesOf(firingBatch)[place] = FiringStatus::Dropped;
                }
            }
        }
        made.outside = mBatch.arena.copyOf<std::uint32_t>(outside.first(count));
        return made;
    }

    void place(FiringBatch& firingBatch) {
        const Arena::Scope scope(mScratch);
        const auto isBirth = [](const EffectColumn& column) { return column.effect.kind == Kind::Create; };
        firingBatch.newborns = mBatch.arena.take<Destinations>(
            static_cast<std::size_t>(std::ranges::count_if(firingBatch.effects, isBirth)));
        const Destinations* solid = nullptr;
        bool moves = false;
        for (const EffectColumn& column : firingBatch.effects) {
            const Effect& effect = column.effect;
            // A change of class counts as a move, if only to the same place.
            const bool isFelt =
                effect.kind == Kind::Command && (mTable.keepsPast() || mView.state.space.edges == Edges::Block);
            moves = moves || (column.targetKind == TargetKind::Self && (column.moves() || isFelt));
            if (isBirth(column)) {
                Destinations& newborn = firingBatch.newborns[effect.target.row & ~newbornBit];
                newborn = destinations(firingBatch, TargetKind::Newborn, effect.target);
                solid = isSolid(effect.target.table) ? &newborn : solid;
            }
        }
        firingBatch.claimsForNewborn = solid != nullptr;
        if (moves) {
            firingBatch.move = destinations(firingBatch, TargetKind::Self, {});
            solid = mType.body.solid ? &*firingBatch.move : solid;
        }
        if (solid != nullptr) {
            claim(firingBatch, *solid);
        }
    }

    void claim(FiringBatch& firingBatch, const Destinations& destinations) {
        const Space space = mView.state.space;
        const auto noCell = static_cast<std::uint32_t>(cellTotal(space));
        const std::span<FiringStatus> statuses = mBatch.statusesOf(firingBatch);
        const std::span<std::uint32_t> claims = firingBatch.claims = mBatch.arena.take<std::uint32_t>(statuses.size());
        const std::span<const CentredCell> centredCells(destinations.centredCells, claims.size());
        std::ranges::transform(centredCells, claims.begin(),
                               [space](CentredCell centredCell) { return space.numberOf(centredCell); });
        for (std::size_t place = 0; (place = kernels::findOffCentre(centredCells, place)) < centredCells.size();
             ++place) {
            claims[place] = noCell;
            statuses[place] = statuses[place] == FiringStatus::Taken ? FiringStatus::Referred : statuses[place];
        }
        // An edge may have blocked another destination of the same firing, which then claims nothing.
        for (std::size_t place = 0; space.edges == Edges::Block && place < claims.size(); ++place) {
            claims[place] = statuses[place] == FiringStatus::Taken ? claims[place] : noCell;
        }
        const CentredCell* own = &mTable.centredCells()[mBatch.first.row];
        for (const std::uint32_t type : mView.program.solidClasses) {
            const Table& table = mView.state.tables[type];
            if (table.size() == 0) {
                continue;
            }
            const CellCounts::Reader cellCounts = table.cellCounts().counts();
            for (std::size_t place = 0; place < claims.size(); ++place) {
                if (cellCounts[claims[place]] != 0) {
                    // A solid that stays on its cell overlapped any other solid there already, so that one is no
                    // obstacle.
                    const bool stays =
                        !firingBatch.claimsForNewborn && centredCells[place] == own[firingBatch.lanes[place]];
                    claims[place] = noCell;
                    statuses[place] = stays ? FiringStatus::Taken : FiringStatus::Dropped;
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
