#include "interpreter/batch/firing_batches.h"

#include "interpreter/state/cells.h"
#include "interpreter/state/kernels.h"

#include <cstring>
#include <functional>

namespace mimica {
namespace {

using Kind = Effect::Kind;
using Whom = EffectColumn::Whom;

Firing firingOf(const State& state, const Batch& batch, const FiringBatch& volley, AgentRef actor) {
    return {state.id(actor), actor.table, volley.origin, static_cast<std::uint32_t>(&volley - batch.volleys.data())};
}

void bear(const State& state, Batch& batch, const FiringBatch& volley, AgentRef newborn, PopulationChanges& turnover) {
    const Placing& placing = volley.newborns[newborn.row & ~newbornBit];
    const Arena::Scope scope(batch.arena);
    std::span<std::uint32_t> places = batch.arena.take<std::uint32_t>(volley.takenCount());
    auto next = places.begin();
    volley.forEachTaken([&next](std::size_t place) { *next++ = static_cast<std::uint32_t>(place); });
    if (state.space.edges == Edges::Remove) {
        const auto isOutside = [&](std::uint32_t place) { return !state.space.bounds().contains(placing[place]); };
        places = places.first(places.size() - std::ranges::remove_if(places, isOutside).size());
    }
    if (places.empty()) {
        return;
    }
    const std::span<AgentId> creators = batch.arena.take<AgentId>(places.size());
    const AgentId* ids = &state.tables[batch.first.table].ids()[batch.first.row];
    std::ranges::transform(places, creators.begin(), [&](std::uint32_t place) { return ids[volley.lanes[place]]; });
    const std::span<double> values = turnover.bear(
        firingOf(state, batch, volley, batch.agent(volley.lanes[places.back()])), creators, newborn.table);
    const std::size_t slots = values.size() / places.size();
    for (const EffectColumn& column : volley.effects) {
        if (column.effect.kind == Kind::Set && column.whom == Whom::Newborn && column.effect.target == newborn) {
            for (std::size_t index = 0; index < places.size(); ++index) {
                values[index * slots + column.effect.slot] = column.values[places[index]] + 0.0;
            }
        }
    }
    for (const std::uint32_t stray : placing.strays) {
        if (const auto found = std::ranges::lower_bound(places, stray); found != places.end() && *found == stray) {
            const Point position = state.space.wrapped(placing[stray]);
            const std::span<double> own = values.subspan(static_cast<std::size_t>(found - places.begin()) * slots);
            own[slot::posX] = position.x;
            own[slot::posY] = position.y;
        }
    }
}

bool isTaken(const FiringBatch& volley, std::size_t place) {
    return volley.fates.empty() || volley.fates[place] == Fate::Taken;
}

/// Fills in FiringBatch::taken.
void listTaken(Batch& batch, FiringBatch& volley) {
    const std::span<const Fate> fates = volley.fates;
    std::uint32_t* places = batch.arena.take<std::uint32_t>(fates.size()).data();
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < fates.size(); ++place) {
        places[count] = place;
        count += static_cast<std::size_t>(fates[place] == Fate::Taken);
    }
    volley.taken = {places, count};
}

void addToWorld(const State& state, const Batch& batch, const FiringBatch& volley, const EffectColumn& column,
                Proposals& proposals) {
    if (const std::optional<AgentRef> actor = firstTaken(batch, volley)) {
        Firing& firing = proposals.firings.emplace_back(firingOf(state, batch, volley, *actor));
        firing.firstEffect = static_cast<std::uint32_t>(proposals.effects.size());
        firing.effectCount = 1;
        double& sum = proposals.effects.emplace_back(column.effect).value;
        volley.forEachTaken([&](std::size_t place) { sum += column.values[place]; });
    }
}

void writeMoves(const Space& space, const Batch& batch, const FiringBatch& volley, std::uint64_t completed) {
    const Placing move = *volley.move;
    const Lane* lanes = volley.lanes.data();
    double* xs = batch.positions.x + batch.first.row;
    double* ys = batch.positions.y + batch.first.row;
    Spot* spots = batch.positions.spots + batch.first.row;
    if (batch.positions.past != nullptr) {
        volley.forEachTaken([&, pasts = batch.positions.past + batch.first.row](std::size_t place) {
            pasts[lanes[place]].leave({xs[lanes[place]], ys[lanes[place]]}, completed);
        });
    }
    volley.forEachTaken([=](std::size_t place) {
        const Lane lane = lanes[place];
        xs[lane] = move.x[place] + 0.0;
        ys[lane] = move.y[place] + 0.0;
        spots[lane] = move.spots[place];
    });
    for (const std::uint32_t stray : move.strays) {
        if (isTaken(volley, stray)) {
            const Point position = space.wrapped(move[stray]);
            xs[lanes[stray]] = position.x;
            ys[lanes[stray]] = position.y;
        }
    }
}

void writeSet(const Batch& batch, const FiringBatch& volley, const EffectColumn& column) {
    volley.forEachTaken([cells = column.column + batch.first.row, lanes = volley.lanes.data(),
                         values = column.values](std::size_t place) { cells[lanes[place]] = values[place] + 0.0; });
}

/// Applies all of a batch's additions to the attribute that `first` adds to. It nulls their EffectColumn::column, so
/// that they are not applied twice.
void writeSums(Batch& batch, const EffectColumn& first) {
    double* const attribute = first.column;
    std::array<double, batchSize> sums;
    std::fill_n(sums.begin(), batch.count, 0);
    for (const FiringBatch& volley : batch.volleys) {
        for (EffectColumn& column : volley.effects) {
            if (column.column == attribute && column.effect.kind == Kind::Add) {
                volley.forEachTaken([&sums, lanes = volley.lanes.data(), values = column.values](std::size_t place) {
                    sums[lanes[place]] += values[place];
                });
                column.column = nullptr;
            }
        }
    }
    const std::span<double> cells(attribute + batch.first.row, batch.count);
    std::transform(cells.begin(), cells.end(), sums.begin(), cells.begin(), std::plus<>());
    if (first.effect.slot == slot::rotation) {
        kernels::normalise(cells, cells.data());
    }
}

} // namespace

std::optional<AgentRef> firstTaken(const Batch& batch, const FiringBatch& volley) {
    return volley.takenCount() == 0
               ? std::nullopt
               : std::optional(batch.agent(volley.lanes[volley.fates.empty() ? 0 : volley.taken[0]]));
}

bool isTakenFor(const FiringBatch& volley, Lane agent) {
    const auto place = static_cast<std::size_t>(std::ranges::find(volley.lanes, agent) - volley.lanes.begin());
    return place < volley.lanes.size() && isTaken(volley, place);
}

void followRoutes(const State& state, Batch& batch) {
    if (batch.routes.empty()) {
        return;
    }
    const auto noCell = static_cast<std::uint32_t>(cellTotal(state.space));
    for (FiringBatch& volley : batch.volleys) {
        const std::span<Fate> fates = batch.fatesOf(volley);
        for (std::size_t place = 0; place < fates.size(); ++place) {
            const std::array outcomes{fates[place], Fate::Referred, Fate::Dropped};
            fates[place] = outcomes[static_cast<std::size_t>(batch.routes[volley.lanes[place]])];
        }
        for (std::size_t place = 0; place < volley.claims.size(); ++place) {
            volley.claims[place] = fates[place] == Fate::Taken ? volley.claims[place] : noCell;
        }
    }
}

void handOverReferred(const State& state, Batch& batch, Proposals& proposals) {
    for (const FiringBatch& volley : batch.volleys) {
        const Fate* const first = volley.fates.data();
        for (std::size_t place = 0; place < volley.fates.size(); ++place) {
            // Most steps refer few firings or none, and memchr is the quickest way to skip the others.
            const void* next =
                std::memchr(first + place, static_cast<int>(Fate::Referred), volley.fates.size() - place);
            if (next == nullptr) {
                break;
            }
            place = static_cast<std::size_t>(static_cast<const Fate*>(next) - first);
            volley.fates[place] = Fate::Dropped;
            const AgentRef actor = batch.agent(volley.lanes[place]);
            Firing& firing = proposals.firings.emplace_back(firingOf(state, batch, volley, actor));
            firing.firstEffect = static_cast<std::uint32_t>(proposals.effects.size());
            firing.effectCount = static_cast<std::uint32_t>(volley.effects.size());
            for (const EffectColumn& column : volley.effects) {
                Effect& effect = proposals.effects.emplace_back(column.effect);
                if (column.whom == Whom::Self || column.whom == Whom::Others) {
                    effect.target = column.whom == Whom::Self ? actor : unpack(column.targets[place]);
                }
                effect.value = column.writes() ? column.values[place] : 0;
            }
        }
    }
}

void closeVolleys(const State& state, Batch& batch, PopulationChanges& turnover, Proposals& proposals) {
    for (FiringBatch& volley : batch.volleys) {
        listTaken(batch, volley);
        if (volley.takenCount() == 0) {
            continue;
        }
        for (const EffectColumn& column : volley.effects) {
            const auto target = [&](std::size_t place) {
                return column.whom == Whom::Self ? batch.agent(volley.lanes[place]) : unpack(column.targets[place]);
            };
            if (column.effect.kind == Kind::Remove) {
                volley.forEachTaken([&](std::size_t place) { turnover.remove(target(place)); });
            } else if (column.effect.kind == Kind::Command) {
                volley.forEachTaken(
                    [&](std::size_t place) { turnover.transform(target(place), column.effect.classIndex); });
            } else if (column.effect.kind == Kind::Create) {
                bear(state, batch, volley, column.effect.target, turnover);
            } else if (column.whom == Whom::World) {
                addToWorld(state, batch, volley, column, proposals);
            }
        }
        if (volley.move && state.space.edges == Edges::Remove) {
            for (const std::uint32_t stray : volley.move->strays) {
                if (isTaken(volley, stray)) {
                    turnover.remove(batch.agent(volley.lanes[stray]));
                }
            }
        }
    }
}

std::size_t openColumns(State& state, Batch& batch) {
    std::size_t writes = 0;
    Table& table = state.tables[batch.first.table];
    for (FiringBatch& volley : batch.volleys) {
        if (volley.takenCount() == 0) {
            volley.move.reset();
            continue;
        }
        if (volley.move) {
            batch.positions = table.editPositions();
            writes += volley.takenCount();
        }
        for (EffectColumn& column : volley.effects) {
            if (column.whom == Whom::Self && column.writes() && !column.moves()) {
                column.column = table.editColumn(column.effect.slot);
                writes += volley.takenCount();
            } else if (column.whom == Whom::Others && column.writes()) {
                volley.forEachTaken([&](std::size_t place) {
                    const AgentRef other = unpack(column.targets[place]);
                    state.tables[other.table].set(other.row, column.effect.slot, column.values[place] + 0.0);
                });
            }
        }
    }
    return writes;
}

void writeVolleys(const Space& space, Batch& batch, std::uint64_t completed) {
    for (const FiringBatch& volley : batch.volleys) {
        if (volley.move) {
            writeMoves(space, batch, volley, completed);
        }
        for (const EffectColumn& column : volley.effects) {
            if (column.column != nullptr) {
                column.effect.kind == Kind::Set ? writeSet(batch, volley, column) : writeSums(batch, column);
            }
        }
    }
}

} // namespace mimica
