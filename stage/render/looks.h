#pragma once

#include "interpreter/evaluate/evaluator.h"
#include "stage/render/camera.h"
#include "stage/render/sprite.h"

#include <algorithm>
#include <unordered_map>

namespace mimica {

/// How the agents of a state look to a camera. All four must outlive it.
class Looks {
public:
    Looks(const Program& program, const State& state, const Camera& camera, const Guises& guises);

    [[nodiscard]] Sprite spriteOf(AgentRef agent) { return spriteOf(agent, false); }
    /// For one that stands on the ground, and so can face only left or right.
    [[nodiscard]] Sprite standingSpriteOf(AgentRef agent) { return spriteOf(agent, true); }
    /// Whether the agents of a class that have no `image` of their own differ only by their rotation.
    [[nodiscard]] bool isPlain(std::uint32_t type) const {
        return mGuises.empty() && !mProgram.code[mProgram.classes[type].looksLike].imageRule &&
               std::ranges::none_of(mLinks[type], &Link::isOwn);
    }
    /// No agent of a class is drawn wider or higher.
    [[nodiscard]] double largestSideOf(std::uint32_t type) const;

private:
    struct Link {
        const LookLink* link;
        /// Whether `index` is a slot of the agent, and not a world variable.
        bool isOwn;
        std::size_t index;
    };

    [[nodiscard]] Sprite spriteOf(AgentRef agent, bool stands);
    void dress(Sprite& sprite, AgentRef agent) const;
    /// By the number of its name; null where there is none.
    [[nodiscard]] const Picture* pictureNamed(double name);

    const Program& mProgram;
    const State& mState;
    const Camera& mCamera;
    const Guises& mGuises;
    Input mNoInput;
    SeededChance mNeverAsked{0};
    Evaluator mEvaluator;
    std::unordered_map<double, const Picture*> mPictures;
    /// By class, with one for each aspect at most.
    std::vector<std::vector<Link>> mLinks;
    std::pair<double, const Picture*> mLastPicture{0, nullptr};
};

/// The classes that have agents, from back to front. Those in one group are drawn together, by id.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> depthGroups(const Program& program, const State& state);

} // namespace mimica
