#pragma once

#include "interpreter/batch/lanes.h"
#include "interpreter/evaluate/crowd_map.h"

namespace mimica {

/// Remembers whom each agent of a batch last found within a distance, since its next card often asks the same.
class NearbyCache {
public:
    struct Question {
        const CrowdMap* map = nullptr;
        AgentRef base;
        double reach = 0;

        bool operator==(const Question&) const = default;
    };

    NearbyCache(const State& state, std::size_t agents) : mState(state), mAgents(agents) {}

    /// The others within reach of the base. The caller may reorder them, and they last until the next call.
    [[nodiscard]] std::span<AgentRef> find(Lane actor, const Question& question) {
        mAnswers.resize(mAgents);
        Answer& answer = mAnswers[actor];
        if (answer.question != question) {
            const std::size_t first = mUsed;
            mUsed = question.map->list({mState.position(question.base), question.reach, question.base}, mFound, first);
            answer = {question, first, mUsed - first};
        }
        return std::span(mFound).subspan(answer.first, answer.count);
    }

private:
    struct Answer {
        Question question;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    const State& mState;
    std::size_t mAgents;
    std::vector<Answer> mAnswers;
    std::vector<AgentRef> mFound;
    std::size_t mUsed = 0;
};

} // namespace mimica
