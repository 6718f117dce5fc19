#pragma once

#include "asmobj/model/value.h"

#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace mimica {

/// Numbers for texts, so that every value of every type is one double and equal texts are equal numbers.
/// It only grows, so copies of a State share it; any thread may use it.
class TextPool {
public:
    /// A program's own pool, in which the empty text is 0.
    TextPool();
    /// A run's pool, which continues the numbering of its program's. That one must not grow any more.
    explicit TextPool(std::shared_ptr<const TextPool> constants);

    [[nodiscard]] double intern(std::string_view text);
    [[nodiscard]] const std::string& text(double handle) const;
    [[nodiscard]] std::size_t size() const;

    [[nodiscard]] double encode(const Value& value);
    [[nodiscard]] Value decode(double stored, ValueType type) const;

private:
    std::shared_ptr<const TextPool> mConstants;
    std::size_t mFirst = 0;
    mutable std::mutex mMutex;
    std::deque<std::string> mTexts;
    std::unordered_map<std::string_view, std::size_t> mHandles;
};

} // namespace mimica
