#include "stage/looks.h"

#include <algorithm>

namespace mimica {

Looks::Looks(const Program& program, const State& state, const Camera& camera)
    : mProgram(program), mState(state), mCamera(camera), mEvaluator(program, state, mNoInput, mNeverAsked) {
    mEvaluator.begin(std::nullopt);
}

const Picture* Looks::pictureNamed(double name) {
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

Sprite Looks::spriteOf(AgentRef agent) {
    const ClassInfo& type = mProgram.classes[agent.table];
    Evaluator::Look look;
    try {
        look = mEvaluator.lookOf(agent, mCamera.rotation);
    } catch (const Failure&) {
        // An image rule that fails, by dividing by zero say, leaves a stand-in on the stage.
        look = {};
    }
    Sprite sprite{pictureNamed(look.picture), type.id == Id::None ? agent.table : numberOf(type.id), type.body.size};
    if (!look.facesAlready && mState.id(agent) != mCamera.subject) {
        sprite.turn(type.body.turning, mState.value(agent, slot::rotation));
        sprite.angle -= mCamera.rotation;
    }
    return sprite;
}

std::vector<std::vector<std::uint32_t>> depthGroups(const Program& program, const State& state) {
    std::map<std::pair<int, bool>, std::vector<std::uint32_t>> byDepth;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        // Within a layer, characters that act go in front of scenery.
        if (state.tables[type].size() > 0) {
            byDepth[{program.classes[type].body.layer, !program.code[type].completeRule.empty()}].push_back(type);
        }
    }
    std::vector<std::vector<std::uint32_t>> groups;
    std::ranges::transform(byDepth, std::back_inserter(groups), [](const auto& entry) { return entry.second; });
    return groups;
}

} // namespace mimica
