#pragma once

#include <type_traits>
#include <utility>

// GNU's atomics need no header. <atomic> would add a sixth to the time that the core takes to
// compile.
#ifndef __GNUC__
#include <atomic>
#endif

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
        long owners = 1;
    };

    constexpr long add_owners(long change) {
        if (std::is_constant_evaluated()) { return block_->owners += change; }
#ifdef __GNUC__
        return __atomic_add_fetch(&block_->owners, change, __ATOMIC_ACQ_REL);
#else
        return std::atomic_ref{block_->owners} += change;
#endif
    }

    block* block_ = nullptr;
};

} // namespace hanoi::detail
