#pragma once

#include <type_traits>
#include <utility>

namespace hanoi::detail {

/// A value that never changes, or none, and that its copies share. `std::shared_ptr` is not
/// `constexpr`.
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
        if (block_ != nullptr) { release(); }
    }

    constexpr explicit operator bool() const { return block_ != nullptr; }
    constexpr const Value* operator->() const { return &block_->value; }

private:
    struct block {
        Value value;
        long owners = 1;
    };

    constexpr long add_owners(long change) {
#ifdef __ATOMIC_ACQ_REL // copies may live in different threads
        if (!std::is_constant_evaluated()) {
            return __atomic_add_fetch(&block_->owners, change, __ATOMIC_ACQ_REL);
        }
#endif
        return block_->owners += change;
    }

    // Out of line, since most owners hold nothing.
    [[gnu::noinline]] constexpr void release() {
        if (add_owners(-1) == 0) { delete block_; }
    }

    block* block_ = nullptr;
};

} // namespace hanoi::detail
