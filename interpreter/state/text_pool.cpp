#include "interpreter/state/text_pool.h"

namespace mimica {

TextPool::TextPool() : mTexts(1), mHandles{{"", 0}} {}

TextPool::TextPool(std::shared_ptr<const TextPool> constants)
    : mConstants(std::move(constants)), mFirst(mConstants->size()) {}

double TextPool::intern(std::string_view text) {
    if (mConstants) {
        if (const auto found = mConstants->mHandles.find(text); found != mConstants->mHandles.end()) {
            return static_cast<double>(found->second);
        }
    }
    const std::scoped_lock lock(mMutex);
    auto found = mHandles.find(text);
    if (found == mHandles.end()) {
        const std::size_t handle = mFirst + mTexts.size();
        found = mHandles.emplace(mTexts.emplace_back(text), handle).first;
    }
    return static_cast<double>(found->second);
}

const std::string& TextPool::text(double handle) const {
    const auto index = static_cast<std::size_t>(handle);
    if (index < mFirst) {
        return mConstants->mTexts[index];
    }
    const std::scoped_lock lock(mMutex);
    return mTexts[index - mFirst];
}

std::size_t TextPool::size() const {
    const std::scoped_lock lock(mMutex);
    return mTexts.size();
}

double TextPool::encode(const Value& value) {
    switch (typeOf(value)) {
    case ValueType::Boolean:
        return std::get<bool>(value) ? 1 : 0;
    case ValueType::Integer:
        return static_cast<double>(std::get<std::int64_t>(value));
    case ValueType::Real:
        return std::get<double>(value);
    default:
        return intern(std::get<std::string>(value));
    }
}

Value TextPool::decode(double stored, ValueType type) const {
    switch (type) {
    case ValueType::Boolean:
        return stored != 0;
    case ValueType::Integer:
        return static_cast<std::int64_t>(stored);
    case ValueType::String:
        return text(stored);
    default:
        return stored;
    }
}

} // namespace mimica
