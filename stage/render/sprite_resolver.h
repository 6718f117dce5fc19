#pragma once

#include "interpreter/evaluate/evaluator.h"
#include "stage/render/camera.h"
#include "stage/render/sprite.h"

#include <algorithm>
#include <unordered_map>

namespace mimica {

/// Works out the Sprite of each agent of a state, as a camera sees it. The constructor's four arguments must outlive
/// this object.
class SpriteResolver {
public:
    SpriteResolver(const Program& program, const State& state, const Camera& camera, const SpriteModifiers& modifiers);

    [[nodiscard]] Sprite spriteOf(AgentRef agent) { return spriteOf(agent, false); }
    /// Returns the sprite of an agent that stands upright in a tilted view, and so can face only left or right.
    [[nodiscard]] Sprite standingSpriteOf(AgentRef agent) { return spriteOf(agent, true); }
    /// Whether the agents of a class that have no `image` of their own differ only by their rotation.
    [[nodiscard]] bool isPlain(std::uint32_t type) const;
    /// Returns an upper bound for the width and height at which any agent of a class is drawn.
    [[nodiscard]] double largestSideOf(std::uint32_t type) const;

    struct Link {
        const LookLink* link;
        /// Whether `index` is a slot of the agent. Otherwise it is the index of a world variable.
        bool isOwn;
        std::size_t index;
    };
    /// The dashboard's links that apply to a class. It has at most one for each aspect, except for numbers and bars.
    [[nodiscard]] const std::vector<Link>& linksOf(std::uint32_t type) const { return mLinks[type]; }
    [[nodiscard]] double valueOf(const Link& link, AgentRef agent) const {
        return link.isOwn ? mState.value(agent, static_cast<std::uint32_t>(link.index))
                          : mState.worldValues[link.index];
    }

private:
    [[nodiscard]] Sprite spriteOf(AgentRef agent, bool stands);
    /// Gives a sprite its agent's label, with the values filled in.
    void applyLabel(Sprite& sprite, AgentRef agent) const;
    /// How wide a label of a class may grow, anywhere in the scene.
    [[nodiscard]] double widestLabelOf(std::uint32_t type) const;
    void applyLinks(Sprite& sprite, AgentRef agent) const;
    /// Applies the size, the opacity and the hiding that rules have given to this one character.
    void applyOwnLooks(Sprite& sprite, AgentRef agent) const;
    /// Returns the picture at which an agent's flip-book is open, or `usual` if it has none that plays.
    [[nodiscard]] const Picture* flippedPicture(AgentRef agent, const Picture* usual) const;
    /// Finds a picture by the text-pool number of its name. Returns null if there is no such picture.
    [[nodiscard]] const Picture* pictureNamed(double name);

    const Program& mProgram;
    const State& mState;
    const Camera& mCamera;
    const SpriteModifiers& mModifiers;
    Input mNoInput;
    SeededChance mNeverAsked{0};
    Evaluator mEvaluator;
    std::unordered_map<double, const Picture*> mPictures;
    /// By class index.
    std::vector<std::vector<Link>> mLinks;
    std::pair<double, const Picture*> mLastPicture{0, nullptr};
};

/// Whether a rule has hidden a character.
[[nodiscard]] bool isHidden(const Program& program, const State& state, AgentRef agent);

/// Groups the classes that have agents by depth, from back to front. The agents of one group are drawn in the order of
/// their ids.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> depthGroups(const Program& program, const State& state);

} // namespace mimica
