#include "interpreter/batch/volleys.h"

#include "interpreter/cells.h"

#include <cstring>

namespace mimica {
namespace {

using Kind = Effect::Kind;
using Whom = EffectColumn::Whom;

Firing firingOf(const State& state, const Batch& batch, const Volley& volley, AgentRef actor) {
    return {state.id(actor), actor.table, volley.origin, static_cast<std::uint32_t>(&volley - batch.volleys.data())};
}

void bear(const State& state, const Batch& batch, const Volley& volley, AgentRef newborn, Turnover& turnover) {
    const Placing& placing = volley.newborns[newborn.row & ~newbornBit];
    volley.forEachTaken([&](std::size_t place) {
        if (state.space.edges == Edges::Remove && !state.space.bounds().contains(placing[place])) {
            return;
        }
        const std::span<double> values =
            turnover.bear(firingOf(state, batch, volley, batch.agent(volley.lanes[place])), newborn.table);
        for (const EffectColumn& column : volley.effects) {
            if (column.effect.kind == Kind::Set && column.effect.target == newborn) {
                values[column.effect.slot] = column.values[place] + 0.0;
            }
        }
        const Point position = state.space.wrapped({values[slot::posX], values[slot::posY]});
        values[slot::posX] = position.x;
        values[slot::posY] = position.y;
    });
}

void addToWorld(const State& state, const Batch& batch, const Volley& volley, const EffectColumn& column,
                Proposals& proposals) {
    if (const std::optional<AgentRef> actor = firstTaken(batch, volley)) {
        Firing& firing = proposals.firings.emplace_back(firingOf(state, batch, volley, *actor));
        firing.firstEffect = static_cast<std::uint32_t>(proposals.effects.size());
        firing.effectCount = 1;
        double& sum = proposals.effects.emplace_back(column.effect).value;
        volley.forEachTaken([&](std::size_t place) { sum += column.values[place]; });
    }
}

void writeMoves(const Space space, const Batch& batch, const Volley& volley, std::uint64_t completed) {
    const Placing move = *volley.move;
    const Lane* lanes = volley.lanes.data();
    const std::uint32_t first = batch.first.row;
    const auto [xs, ys, spots, pasts] = batch.positions;
    if (pasts != nullptr) {
        volley.forEachTaken([&, xs = xs, ys = ys, pasts = pasts](std::size_t place) {
            const std::uint32_t row = first + lanes[place];
            pasts[row].leave({xs[row], ys[row]}, completed);
        });
    }
    volley.forEachTaken([&, xs = xs, ys = ys, spots = spots](std::size_t place) {
        const std::uint32_t row = first + lanes[place];
        const Point position = space.wrapped(move[place] + Point());
        xs[row] = position.x;
        ys[row] = position.y;
        spots[row] = space.spotOf(position);
    });
}

void writeColumn(const Batch& batch, const Volley& volley, const EffectColumn& column) {
    double* cells = column.column + batch.first.row;
    const Lane* lanes = volley.lanes.data();
    const Values values = column.values;
    if (column.effect.kind == Kind::Set) {
        volley.forEachTaken([&](std::size_t place) { cells[lanes[place]] = values[place] + 0.0; });
    } else if (column.effect.slot == slot::rotation) {
        volley.forEachTaken(
            [&](std::size_t place) { cells[lanes[place]] = normalAngle(cells[lanes[place]] + values[place]); });
    } else {
        volley.forEachTaken([&](std::size_t place) { cells[lanes[place]] += values[place] + 0.0; });
    }
}

} // namespace

std::optional<AgentRef> firstTaken(const Batch& batch, const Volley& volley) {
    const auto place = static_cast<std::size_t>(std::ranges::find(volley.fates, Fate::Taken) - volley.fates.begin());
    return place < volley.lanes.size() ? std::optional(batch.agent(volley.lanes[place])) : std::nullopt;
}

void followRoutes(const State& state, Batch& batch) {
    if (batch.routes.empty()) {
        return;
    }
    const auto noCell = static_cast<std::uint32_t>(cellTotal(state.space));
    for (Volley& volley : batch.volleys) {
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
    for (const Volley& volley : batch.volleys) {
        auto* const first = reinterpret_cast<unsigned char*>(volley.fates.data());
        for (std::size_t place = 0; place < volley.fates.size(); ++place) {
            // Most steps refer few or none, and this is the quickest way past the rest.
            const void* next =
                std::memchr(first + place, static_cast<int>(Fate::Referred), volley.fates.size() - place);
            if (next == nullptr) {
                break;
            }
            place = static_cast<std::size_t>(static_cast<const unsigned char*>(next) - first);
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

void closeVolleys(const State& state, const Batch& batch, Turnover& turnover, Proposals& proposals) {
    for (const Volley& volley : batch.volleys) {
        if (!volley.isSimple) {
            continue;
        }
        const auto agent = [&](std::size_t place) { return batch.agent(volley.lanes[place]); };
        for (const EffectColumn& column : volley.effects) {
            if (column.effect.kind == Kind::Remove) {
                volley.forEachTaken([&](std::size_t place) { turnover.remove(agent(place)); });
            } else if (column.effect.kind == Kind::Command) {
                volley.forEachTaken(
                    [&](std::size_t place) { turnover.transform(agent(place), column.effect.classIndex); });
            } else if (column.effect.kind == Kind::Create) {
                bear(state, batch, volley, column.effect.target, turnover);
            } else if (column.whom == Whom::World) {
                addToWorld(state, batch, volley, column, proposals);
            }
        }
        if (volley.move && state.space.edges == Edges::Remove) {
            volley.forEachTaken([&, scene = state.space.bounds()](std::size_t place) {
                if (!scene.contains((*volley.move)[place])) {
                    turnover.remove(agent(place));
                }
            });
        }
    }
}

void openColumns(Table& table, Batch& batch) {
    for (Volley& volley : batch.volleys) {
        volley.isSimple = volley.isSimple && firstTaken(batch, volley);
        if (!volley.isSimple) {
            continue;
        }
        if (volley.move) {
            batch.positions = table.editPositions();
        }
        for (EffectColumn& column : volley.effects) {
            if (column.whom == Whom::Self && column.writes() && !column.moves()) {
                column.column = table.editColumn(column.effect.slot);
            }
        }
    }
}

void writeVolleys(const Space& space, const Batch& batch, std::uint64_t completed) {
    for (const Volley& volley : batch.volleys) {
        if (volley.isSimple && volley.move) {
            writeMoves(space, batch, volley, completed);
        }
        for (const EffectColumn& column : volley.effects) {
            if (column.column != nullptr) {
                writeColumn(batch, volley, column);
            }
        }
    }
}

} // namespace mimica
