#pragma once

#include "asmobj/model/value.h"

#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace mimica {

/// Interns texts as numbers, so that a value of any type fits in a double and equal texts are equal numbers. The pool
/// only grows, so copies of a State share it. It is thread-safe.
class TextPool {
public:
    /// Makes a program's pool of constants, in which the empty text is 0.
    TextPool();
    /// Makes a run's pool, which continues the numbering of `constants`. That pool must not grow any more.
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
