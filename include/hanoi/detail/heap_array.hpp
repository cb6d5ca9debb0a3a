#pragma once

#include <cstddef>
#include <utility>

namespace hanoi::detail {

/// A fixed number of zeroed values. Not every standard library has a `constexpr` `std::vector`.
template <class Value>
class heap_array {
public:
    constexpr heap_array() = default;
    constexpr explicit heap_array(std::size_t size) : size_{size}, values_{new Value[size]()} {}

    constexpr heap_array(const heap_array& other) : heap_array{other.size_} {
        for (std::size_t i = 0; i < size_; ++i) { values_[i] = other.values_[i]; }
    }

    constexpr heap_array(heap_array&& other) noexcept
        : size_{std::exchange(other.size_, 0)}, values_{std::exchange(other.values_, nullptr)} {}

    constexpr heap_array& operator=(heap_array other) noexcept {
        std::swap(size_, other.size_);
        std::swap(values_, other.values_);
        return *this;
    }

    constexpr ~heap_array() { delete[] values_; }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr Value* data() { return values_; }
    [[nodiscard]] constexpr const Value* data() const { return values_; }

private:
    std::size_t size_ = 0;
    Value* values_ = nullptr;
};

} // namespace hanoi::detail
