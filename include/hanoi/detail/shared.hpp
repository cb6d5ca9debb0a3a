#pragma once

#include <atomic>
#include <type_traits>
#include <utility>

namespace hanoi::detail {

/// A value that never changes, or none. Its copies share it, also between threads. It stands in for
/// `std::shared_ptr`, which is not `constexpr`.
template <class Value>
class shared {
public:
    constexpr shared() = default;
    constexpr explicit shared(Value value) : block_{new block{std::move(value)}} {}

    constexpr shared(const shared& other) : block_{other.block_} {
        if (block_ != nullptr) { add_owners(1); }
    }

    constexpr shared(shared&& other) noexcept : block_{std::exchange(other.block_, nullptr)} {}

    constexpr shared& operator=(shared other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }

    constexpr ~shared() {
        if (block_ != nullptr && add_owners(-1) == 0) { delete block_; }
    }

    constexpr explicit operator bool() const { return block_ != nullptr; }
    constexpr const Value* operator->() const { return &block_->value; }

private:
    struct block {
        Value value;
        std::atomic<long> owners = 1;
        long owners_in_compiler = 1; // where an atomic cannot change
    };

    constexpr long add_owners(long change) {
        return std::is_constant_evaluated() ? block_->owners_in_compiler += change
                                            : block_->owners += change;
    }

    block* block_ = nullptr;
};

} // namespace hanoi::detail
