#include "stage/render/sprite_resolver.h"

#include "asmobj/support/limits.h"
#include "interpreter/evaluate/world_values.h"
#include "stage/render/value_text.h"

#include <QColor>

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

/// Looks are rounded to a few grades, because each distinct amount needs a bitmap of its own.
constexpr double lookGrades = 32;

double ownScaleOf(double percent) {
    return std::round(std::clamp(percent, 0.0, limits::largestSizePercent)) / 100;
}

/// Whether a character has moved within the last `steps` steps.
bool hasMovedWithin(const State& state, AgentRef agent, double steps) {
    const Past* past = state.tables[agent.table].past(agent.row);
    return past != nullptr && past->moved > 0 && past->last != state.position(agent) &&
           static_cast<double>(state.step) - static_cast<double>(past->moved) < steps;
}

} // namespace

SpriteResolver::SpriteResolver(const Program& program, const State& state, const Camera& camera,
                               const SpriteModifiers& modifiers)
    : mProgram(program), mState(state), mCamera(camera), mModifiers(modifiers),
      mEvaluator(program, state, mNoInput, mNeverAsked), mLinks(program.classes.size()) {
    mEvaluator.begin(std::nullopt);
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        // A class's own link beats one that it inherits.
        for (const std::uint32_t ancestor : program.classes[type].ancestry) {
            for (const LookLink& link : program.environment.dashboard.links) {
                const auto isRival = [&](const Link& known) {
                    return known.link->aspect == link.aspect &&
                           (link.aspect < LookLink::Aspect::Number || known.link->variable == link.variable);
                };
                if (link.type == program.classes[ancestor].id && std::ranges::none_of(mLinks[type], isRival)) {
                    const bool isOwn =
                        std::ranges::count(program.environment.variables, link.variable, &Variable::id) == 0;
                    const std::vector<Variable>& among =
                        isOwn ? program.classes[type].attributes : program.environment.variables;
                    const auto index = std::ranges::find(among, link.variable, &Variable::id) - among.begin();
                    mLinks[type].push_back({&link, isOwn, static_cast<std::size_t>(index)});
                }
            }
        }
    }
}

bool SpriteResolver::isPlain(std::uint32_t type) const {
    const ClassInfo& info = mProgram.classes[type];
    return mModifiers.empty() && !info.label && !mProgram.code[info.looksLike].imageRule &&
           std::ranges::none_of(mLinks[type], &Link::isOwn) && !(info.flipBook && info.flipBook->onlyWhileMoving) &&
           !info.looks.size && !info.looks.opacity && !info.looks.hidden;
}

double SpriteResolver::largestSideOf(std::uint32_t type) const {
    const Point body = mProgram.classes[type].body.size;
    const Point size{mProgram.classes[type].label ? widestLabelOf(type) : body.x, body.y};
    const auto sized =
        std::ranges::find(mLinks[type], LookLink::Aspect::Size, [](const Link& one) { return one.link->aspect; });
    const std::optional<std::uint32_t> own = mProgram.classes[type].looks.size;
    const Table& table = mState.tables[type];
    const double grown = own && table.size() > 0 ? ownScaleOf(std::ranges::max(table.column(*own))) : 1;
    return std::max(size.x, size.y) * grown * (mModifiers.empty() ? 1 : limits::largestSizePercent / 100) *
           (sized == mLinks[type].end() ? 1 : std::max(sized->link->from, sized->link->to) / 100);
}

double SpriteResolver::widestLabelOf(std::uint32_t type) const {
    // An open scene has no width to go by.
    constexpr double openCells = 60;
    const Space& space = mState.space;
    return std::max(mProgram.classes[type].body.size.x,
                    (space.edges == Edges::Open ? openCells : space.columns) * space.grid);
}

void SpriteResolver::applyLabel(Sprite& sprite, AgentRef agent) const {
    const ClassInfo& type = mProgram.classes[agent.table];
    const auto valueCalled = [&](const std::string& name) -> std::optional<QString> {
        if (const std::optional<std::uint32_t> own = findVariable(type.attributes, name)) {
            return valueText(mState.texts->decode(mState.value(agent, *own), typeOf(type.attributes[*own].initial)));
        }
        const std::optional<std::uint32_t> index = findVariable(mProgram.environment.variables, name);
        return index ? std::optional(valueText(worldValue(mProgram, mState, *index))) : std::nullopt;
    };
    // A label grows on both sides, and not over the edge of its scene.
    const double widest = widestLabelOf(agent.table);
    const double x = mState.position(agent).x;
    sprite.letter(Lettering::of(*type.label, valueCalled),
                  mState.space.edges == Edges::Open ? widest : 2 * std::min(x, widest - x));
}

void SpriteResolver::applyLinks(Sprite& sprite, AgentRef agent) const {
    for (const Link& one : mLinks[agent.table]) {
        const LookLink* link = one.link;
        const double value = valueOf(one, agent);
        if (std::isnan(value)) {
            continue;
        }
        const double grades = link->aspect == LookLink::Aspect::Rotation ? 720 : lookGrades;
        const double share = std::clamp((value - link->low) / (link->high - link->low), 0.0, 1.0);
        const double amount = std::lerp(link->from, link->to, std::round(share * grades) / grades);
        switch (link->aspect) {
        case LookLink::Aspect::Size:
            sprite.size = sprite.size * (amount / 100);
            sprite.opacity = amount == 0 ? 0 : sprite.opacity;
            break;
        case LookLink::Aspect::Rotation:
            sprite.angle += amount;
            break;
        case LookLink::Aspect::Opacity:
            sprite.opacity = qRound(sprite.opacity * amount / 100);
            break;
        case LookLink::Aspect::Number:
        case LookLink::Aspect::Bar:
        case LookLink::Aspect::Line:
            break;
        case LookLink::Aspect::Tint:
            sprite.tint = (QColor(link->colour.c_str()).rgb() & RGB_MASK) | static_cast<QRgb>(qRound(2.55 * amount))
                                                                                << 24U;
            break;
        }
    }
}

void SpriteResolver::applyOwnLooks(Sprite& sprite, AgentRef agent) const {
    const LookSlots& looks = mProgram.classes[agent.table].looks;
    const double scale = looks.size ? ownScaleOf(mState.value(agent, *looks.size)) : 1;
    const double opacity = looks.opacity ? std::clamp(mState.value(agent, *looks.opacity) / 100, 0.0, 1.0) : 1;
    sprite.size = sprite.size * scale;
    sprite.opacity = scale == 0 || isHidden(mProgram, mState, agent)
                         ? 0
                         : qRound(sprite.opacity * std::round(opacity * lookGrades) / lookGrades);
}

const Picture* SpriteResolver::flippedPicture(AgentRef agent, const Picture* usual) const {
    const ClassInfo& type = mProgram.classes[agent.table];
    if (!type.flipBook) {
        return usual;
    }
    const FlipBook& book = *type.flipBook;
    const double stepsEach = std::max(1.0, mProgram.environment.speed / book.perSecond);
    // A character that acts only now and then counts as moving in between.
    const bool plays =
        !book.onlyWhileMoving || hasMovedWithin(mState, agent, std::max<double>(type.body.period, stepsEach));
    if (!plays && usual != nullptr) {
        return usual;
    }
    const auto turned = plays ? static_cast<std::uint64_t>(static_cast<double>(mState.step) / stepsEach) : 0;
    return &*std::ranges::find(mProgram.environment.pictures, book.pictures[turned % book.pictures.size()],
                               &Picture::id);
}

const Picture* SpriteResolver::pictureNamed(double name) {
    if (name != mLastPicture.first) {
        const auto [entry, isNew] = mPictures.try_emplace(name, nullptr);
        if (isNew) {
            const std::vector<Picture>& pictures = mProgram.environment.pictures;
            const auto found = std::ranges::find(pictures, mState.texts->text(name), &Picture::name);
            entry->second = found == pictures.end() ? nullptr : &*found;
        }
        mLastPicture = *entry;
    }
    return mLastPicture.second;
}

Sprite SpriteResolver::spriteOf(AgentRef agent, bool stands) {
    const ClassInfo& type = mProgram.classes[agent.table];
    Evaluator::Look look;
    try {
        look = mEvaluator.lookOf(agent, mCamera.rotation);
    } catch (const Failure&) {
        // If an image rule fails, for example by dividing by zero, the agent is drawn as a placeholder.
        look = {};
    }
    Sprite sprite{pictureNamed(look.picture), type.id == Id::None ? agent.table : numberOf(type.id), type.body.size};
    if (!look.facesAlready && mState.value(agent, slot::image) == 0) {
        sprite.picture = flippedPicture(agent, sprite.picture);
    }
    if (type.label && sprite.picture == nullptr) {
        applyLabel(sprite, agent);
    }
    if (!look.facesAlready && stands) {
        sprite.turn(type.body.turning == Turning::Upright ? Turning::Upright : Turning::Flip,
                    mState.value(agent, slot::rotation) - mCamera.rotation);
    } else if (!look.facesAlready && mState.id(agent) != mCamera.subject) {
        sprite.turn(type.body.turning, mState.value(agent, slot::rotation));
        sprite.angle -= mCamera.rotation;
    }
    applyLinks(sprite, agent);
    applyOwnLooks(sprite, agent);
    if (const auto modifier = mModifiers.find(mState.id(agent)); modifier != mModifiers.end()) {
        sprite.size = sprite.size * modifier->second.size;
        sprite.opacity = modifier->second.size == 0 ? 0 : qRound(sprite.opacity * modifier->second.opacity);
    }
    return sprite;
}

bool isHidden(const Program& program, const State& state, AgentRef agent) {
    const std::optional<std::uint32_t> hidden = program.classes[agent.table].looks.hidden;
    return hidden && state.value(agent, *hidden) != 0;
}

std::vector<std::vector<std::uint32_t>> depthGroups(const Program& program, const State& state) {
    std::map<std::pair<int, bool>, std::vector<std::uint32_t>> byDepth;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        // Within a layer, characters that act go in front of scenery.
        if (state.tables[type].size() > 0) {
            byDepth[{program.classes[type].body.layer, program.code[type].hasRules()}].push_back(type);
        }
    }
    std::vector<std::vector<std::uint32_t>> groups;
    std::ranges::transform(byDepth, std::back_inserter(groups), [](const auto& entry) { return entry.second; });
    return groups;
}

} // namespace mimica
