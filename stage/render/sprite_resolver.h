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
    [[nodiscard]] bool isPlain(std::uint32_t type) const {
        return mModifiers.empty() && !mProgram.classes[type].label &&
               !mProgram.code[mProgram.classes[type].looksLike].imageRule &&
               std::ranges::none_of(mLinks[type], &Link::isOwn);
    }
    /// Returns an upper bound for the width and height at which any agent of a class is drawn.
    [[nodiscard]] double largestSideOf(std::uint32_t type) const;

private:
    struct Link {
        const LookLink* link;
        /// Whether `index` is a slot of the agent. Otherwise it is the index of a world variable.
        bool isOwn;
        std::size_t index;
    };

    [[nodiscard]] Sprite spriteOf(AgentRef agent, bool stands);
    /// Gives a sprite its agent's label, with the values filled in.
    void applyLabel(Sprite& sprite, AgentRef agent) const;
    /// How wide a label of a class may grow, anywhere in the scene.
    [[nodiscard]] double widestLabelOf(std::uint32_t type) const;
    void applyLinks(Sprite& sprite, AgentRef agent) const;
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
    /// The dashboard's links that apply to each class, by class index. A class has at most one for each aspect.
    std::vector<std::vector<Link>> mLinks;
    std::pair<double, const Picture*> mLastPicture{0, nullptr};
};

/// Groups the classes that have agents by depth, from back to front. The agents of one group are drawn in the order of
/// their ids.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> depthGroups(const Program& program, const State& state);

} // namespace mimica
