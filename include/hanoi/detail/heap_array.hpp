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
    /// For the innermost loops, where `at[i]` spares a compiler the steps of a call.
    Value* at = nullptr;

    constexpr heap_array() = default;
    constexpr explicit heap_array(std::size_t size) : at{allocate(size)}, size_{size} {}

    constexpr heap_array(const heap_array& other) : heap_array{other.size_} {
        for (std::size_t i = 0; i < size_; ++i) { at[i] = other.at[i]; }
    }

    constexpr heap_array(heap_array&& other) noexcept
        : at{std::exchange(other.at, nullptr)}, size_{std::exchange(other.size_, 0)} {}

    constexpr heap_array& operator=(heap_array other) noexcept {
        std::swap(size_, other.size_);
        std::swap(at, other.at);
        return *this;
    }

    constexpr ~heap_array() {
        if (uses_calloc()) {
            std::free(at); // NOLINT(*-no-malloc)
        } else {
            delete[] at;
        }
    }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr Value* data() { return at; }
    [[nodiscard]] constexpr const Value* data() const { return at; }
    constexpr Value& operator[](std::size_t place) { return at[place]; }
    constexpr const Value& operator[](std::size_t place) const { return at[place]; }

    /// Makes the array longer, and gives its new place.
    constexpr Value* resize(std::size_t size) {
        heap_array longer{size};
        for (std::size_t i = 0; i < size_; ++i) { longer.at[i] = static_cast<Value&&>(at[i]); }
        *this = std::move(longer);
        return at;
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
};

} // namespace hanoi::detail
