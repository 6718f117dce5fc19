#include "interpreter/batch/firing_batches.h"

#include "interpreter/state/cells.h"
#include "interpreter/state/kernels.h"

#include <cstring>
#include <functional>

namespace mimica {
namespace {

using Kind = Effect::Kind;
using TargetKind = EffectColumn::TargetKind;

Firing firingOf(const State& state, const Batch& batch, const FiringBatch& firingBatch, AgentRef actor) {
    return {state.id(actor), actor.table, firingBatch.origin,
            static_cast<std::uint32_t>(&firingBatch - batch.firingBatches.data())};
}

void addBirths(const State& state, Batch& batch, const FiringBatch& firingBatch, AgentRef newborn,
               PopulationChanges& populationChanges) {
    const Destinations& destinations = firingBatch.newborns[newborn.row & ~newbornBit];
    const Arena::Scope scope(batch.arena);
    std::span<std::uint32_t> places = batch.arena.take<std::uint32_t>(firingBatch.takenCount());
    auto next = places.begin();
    firingBatch.forEachTaken([&next](std::size_t place) { *next++ = static_cast<std::uint32_t>(place); });
    if (state.space.edges == Edges::Remove) {
        const auto isOutside = [&](std::uint32_t place) { return !state.space.bounds().contains(destinations[place]); };
        places = places.first(places.size() - std::ranges::remove_if(places, isOutside).size());
    }
    if (places.empty()) {
        return;
    }
    const std::span<AgentId> creators = batch.arena.take<AgentId>(places.size());
    const AgentId* ids = &state.tables[batch.first.table].ids()[batch.first.row];
    std::ranges::transform(places, creators.begin(),
                           [&](std::uint32_t place) { return ids[firingBatch.lanes[place]]; });
    const std::span<double> values = populationChanges.addBirths(
        firingOf(state, batch, firingBatch, batch.agent(firingBatch.lanes[places.back()])), creators, newborn.table);
    const std::size_t slots = values.size() / places.size();
    for (const EffectColumn& column : firingBatch.effects) {
        if (column.effect.kind == Kind::Set && column.targetKind == TargetKind::Newborn &&
            column.effect.target == newborn) {
            for (std::size_t index = 0; index < places.size(); ++index) {
                values[index * slots + column.effect.slot] = column.values[places[index]] + 0.0;
            }
        }
    }
    for (const std::uint32_t outsidePlace : destinations.outside) {
        if (const auto found = std::ranges::lower_bound(places, outsidePlace);
            found != places.end() && *found == outsidePlace) {
            const Point position = state.space.wrapped(destinations[outsidePlace]);
            const std::span<double> own = values.subspan(static_cast<std::size_t>(found - places.begin()) * slots);
            own[slot::posX] = position.x;
            own[slot::posY] = position.y;
        }
    }
}

bool isTaken(const FiringBatch& firingBatch, std::size_t place) {
    return firingBatch.statuses.empty() || firingBatch.statuses[place] == FiringStatus::Taken;
}

/// Fills in FiringBatch::taken.
void listTaken(Batch& batch, FiringBatch& firingBatch) {
    const std::span<const FiringStatus> statuses = firingBatch.statuses;
    std::uint32_t* places = batch.arena.take<std::uint32_t>(statuses.size()).data();
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < statuses.size(); ++place) {
        places[count] = place;
        count += static_cast<std::size_t>(statuses[place] == FiringStatus::Taken);
    }
    firingBatch.taken = {places, count};
}

void addToWorld(const State& state, const Batch& batch, const FiringBatch& firingBatch, const EffectColumn& column,
                Proposals& proposals) {
    if (const std::optional<AgentRef> actor = firstTaken(batch, firingBatch)) {
        Firing& firing = proposals.firings.emplace_back(firingOf(state, batch, firingBatch, *actor));
        firing.firstEffect = static_cast<std::uint32_t>(proposals.effects.size());
        firing.effectCount = 1;
        double& sum = proposals.effects.emplace_back(column.effect).value;
        firingBatch.forEachTaken([&](std::size_t place) { sum += column.values[place]; });
    }
}

void writeMoves(const Space& space, const Batch& batch, const FiringBatch& firingBatch, std::uint64_t completed) {
    const Destinations move = *firingBatch.move;
    const Lane* lanes = firingBatch.lanes.data();
    double* xs = batch.positions.x + batch.first.row;
    double* ys = batch.positions.y + batch.first.row;
    CentredCell* centredCells = batch.positions.centredCells + batch.first.row;
    if (batch.positions.past != nullptr) {
        firingBatch.forEachTaken([&, pasts = batch.positions.past + batch.first.row](std::size_t place) {
            pasts[lanes[place]].leave({xs[lanes[place]], ys[lanes[place]]}, completed);
        });
    }
    firingBatch.forEachTaken([=](std::size_t place) {
        const Lane lane = lanes[place];
        xs[lane] = move.x[place] + 0.0;
        ys[lane] = move.y[place] + 0.0;
        centredCells[lane] = move.centredCells[place];
    });
    for (const std::uint32_t outsidePlace : move.outside) {
        if (isTaken(firingBatch, outsidePlace)) {
            const Point position = space.wrapped(move[outsidePlace]);
            xs[lanes[outsidePlace]] = position.x;
            ys[lanes[outsidePlace]] = position.y;
        }
    }
}

void writeSet(const Batch& batch, const FiringBatch& firingBatch, const EffectColumn& column) {
    firingBatch.forEachTaken(
        [cells = column.column + batch.first.row, lanes = firingBatch.lanes.data(),
         values = column.values](std::size_t place) { cells[lanes[place]] = values[place] + 0.0; });
}

/// Applies all of a batch's additions to the attribute that `first` adds to. It nulls their EffectColumn::column, so
/// that they are not applied twice.
void writeSums(Batch& batch, const EffectColumn& first) {
    double* const attribute = first.column;
    const std::uint32_t slot = first.effect.slot;
    std::array<double, batchSize> sums;
    std::fill_n(sums.begin(), batch.count, 0);
    for (const FiringBatch& firingBatch : batch.firingBatches) {
        for (EffectColumn& column : firingBatch.effects) {
            if (column.column == attribute && column.effect.kind == Kind::Add) {
                firingBatch.forEachTaken(
                    [&sums, slot, lanes = firingBatch.lanes.data(), values = column.values](std::size_t place) {
                        sums[lanes[place]] = sumIn(slot, sums[lanes[place]], values[place]);
                    });
                column.column = nullptr;
            }
        }
    }
    const std::span<double> cells(attribute + batch.first.row, batch.count);
    std::transform(cells.begin(), cells.end(), sums.begin(), cells.begin(),
                   [slot](double old, double sum) { return sumIn(slot, old, sum); });
    if (slot == slot::rotation) {
        kernels::normaliseAngles(cells, cells.data());
    }
}

} // namespace

std::optional<AgentRef> firstTaken(const Batch& batch, const FiringBatch& firingBatch) {
    return firingBatch.takenCount() == 0
               ? std::nullopt
               : std::optional(batch.agent(firingBatch.lanes[firingBatch.statuses.empty() ? 0 : firingBatch.taken[0]]));
}

bool isTakenFor(const FiringBatch& firingBatch, Lane agent) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(firingBatch.lanes, agent) - firingBatch.lanes.begin());
    return place < firingBatch.lanes.size() && isTaken(firingBatch, place);
}

void followRoutes(const State& state, Batch& batch) {
    if (batch.routes.empty()) {
        return;
    }
    const auto noCell = static_cast<std::uint32_t>(cellTotal(state.space));
    for (FiringBatch& firingBatch : batch.firingBatches) {
        const std::span<FiringStatus> statuses = batch.statusesOf(firingBatch);
        for (std::size_t place = 0; place < statuses.size(); ++place) {
            const std::array outcomes{statuses[place], FiringStatus::Referred, FiringStatus::Dropped};
            statuses[place] = outcomes[static_cast<std::size_t>(batch.routes[firingBatch.lanes[place]])];
        }
        for (std::size_t place = 0; place < firingBatch.claims.size(); ++place) {
            firingBatch.claims[place] = statuses[place] == FiringStatus::Taken ? firingBatch.claims[place] : noCell;
        }
    }
}

void handOverReferred(const State& state, Batch& batch, Proposals& proposals) {
    for (const FiringBatch& firingBatch : batch.firingBatches) {
        const FiringStatus* const first = firingBatch.statuses.data();
        for (std::size_t place = 0; place < firingBatch.statuses.size(); ++place) {
            // Most steps refer few firings or none, and memchr is the quickest way to skip the others.
            const void* next = std::memchr(first + place, static_cast<int>(FiringStatus::Referred),
                                           firingBatch.statuses.size() - place);
            if (next == nullptr) {
                break;
            }
            place = static_cast<std::size_t>(static_cast<const FiringStatus*>(next) - first);
            firingBatch.statuses[place] = FiringStatus::Dropped;
            const AgentRef actor = batch.agent(firingBatch.lanes[place]);
            Firing& firing = proposals.firings.emplace_back(firingOf(state, batch, firingBatch, actor));
            firing.firstEffect = static_cast<std::uint32_t>(proposals.effects.size());
            firing.effectCount = static_cast<std::uint32_t>(firingBatch.effects.size());
            for (const EffectColumn& column : firingBatch.effects) {
                Effect& effect = proposals.effects.emplace_back(column.effect);
                if (column.targetKind == TargetKind::Self || column.targetKind == TargetKind::Others) {
                    effect.target = column.targetKind == TargetKind::Self ? actor : unpack(column.targets[place]);
                }
                effect.value = column.writes() ? column.values[place] : 0;
            }
        }
    }
}

void closeFiringBatches(const State& state, Batch& batch, PopulationChanges& populationChanges, Proposals& proposals) {
    for (FiringBatch& firingBatch : batch.firingBatches) {
        listTaken(batch, firingBatch);
        if (firingBatch.takenCount() == 0) {
            continue;
        }
        for (const EffectColumn& column : firingBatch.effects) {
            const auto target = [&](std::size_t place) {
                return column.targetKind == TargetKind::Self ? batch.agent(firingBatch.lanes[place])
                                                             : unpack(column.targets[place]);
            };
            if (column.effect.kind == Kind::Remove) {
                firingBatch.forEachTaken([&](std::size_t place) { populationChanges.remove(target(place)); });
            } else if (column.effect.kind == Kind::Command) {
                firingBatch.forEachTaken(
                    [&](std::size_t place) { populationChanges.transform(target(place), column.effect.classIndex); });
            } else if (column.effect.kind == Kind::Create) {
                addBirths(state, batch, firingBatch, column.effect.target, populationChanges);
            } else if (column.targetKind == TargetKind::World) {
                addToWorld(state, batch, firingBatch, column, proposals);
            }
        }
        if (firingBatch.move && state.space.edges == Edges::Remove) {
            for (const std::uint32_t outsidePlace : firingBatch.move->outside) {
                if (isTaken(firingBatch, outsidePlace)) {
                    populationChanges.remove(batch.agent(firingBatch.lanes[outsidePlace]));
                }
            }
        }
    }
}

std::size_t openColumns(State& state, Batch& batch) {
    std::size_t writes = 0;
    Table& table = state.tables[batch.first.table];
    for (FiringBatch& firingBatch : batch.firingBatches) {
        if (firingBatch.takenCount() == 0) {
            firingBatch.move.reset();
            continue;
        }
        if (firingBatch.move) {
            batch.positions = table.editPositions();
            writes += firingBatch.takenCount();
        }
        for (EffectColumn& column : firingBatch.effects) {
            if (column.targetKind == TargetKind::Self && column.writes() && !column.moves()) {
                column.column = table.editColumn(column.effect.slot);
                writes += firingBatch.takenCount();
            } else if (column.targetKind == TargetKind::Others && column.writes()) {
                firingBatch.forEachTaken([&](std::size_t place) {
                    const AgentRef other = unpack(column.targets[place]);
                    state.tables[other.table].set(other.row, column.effect.slot, column.values[place] + 0.0);
                });
            }
        }
    }
    return writes;
}

void writeFiringBatches(const Space& space, Batch& batch, std::uint64_t completed) {
    for (const FiringBatch& firingBatch : batch.firingBatches) {
        if (firingBatch.move) {
            writeMoves(space, batch, firingBatch, completed);
        }
        for (const EffectColumn& column : firingBatch.effects) {
            if (column.column != nullptr) {
                column.effect.kind == Kind::Set ? writeSet(batch, firingBatch, column) : writeSums(batch, column);
            }
        }
    }
}

} // namespace mimica
