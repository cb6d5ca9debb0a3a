#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

namespace hanoi::detail {

/// A fixed number of zeroed values. Not every standard library has a `constexpr` `std::vector`.
template <class Value>
class heap_array {
public:
    constexpr heap_array() = default;
    constexpr explicit heap_array(std::size_t size) : size_{size}, values_{allocate(size)} {}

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

    constexpr ~heap_array() {
        if (uses_calloc()) {
            std::free(values_); // NOLINT(*-no-malloc)
        } else {
            delete[] values_;
        }
    }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr Value* data() { return values_; }
    [[nodiscard]] constexpr const Value* data() const { return values_; }
    constexpr Value& operator[](std::size_t place) { return values_[place]; }
    constexpr const Value& operator[](std::size_t place) const { return values_[place]; }

    /// Makes the array longer.
    constexpr void resize(std::size_t size) {
        heap_array longer{size};
        for (std::size_t i = 0; i < size_; ++i) { longer.values_[i] = std::move(values_[i]); }
        *this = std::move(longer);
    }

private:
    /// With `calloc`, the pages that a search never reaches take no memory.
    static constexpr bool uses_calloc() {
        return std::is_integral_v<Value> && !std::is_constant_evaluated();
    }

    static constexpr Value* allocate(std::size_t size) {
        if (!uses_calloc()) { return new Value[size](); }
        void* const zeros = std::calloc(size, sizeof(Value)); // NOLINT(*-no-malloc)
        if (zeros == nullptr && size > 0) { out_of_memory(); }
        return static_cast<Value*>(zeros);
    }

    /// As `new` would fail.
    [[noreturn]] static void out_of_memory() {
#ifdef __cpp_exceptions
        throw std::bad_alloc{};
#else
        std::abort();
#endif
    }

    std::size_t size_ = 0;
    Value* values_ = nullptr;
};

} // namespace hanoi::detail
