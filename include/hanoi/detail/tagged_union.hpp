#pragma once

#include <cstdint>
#include <optional> // for `std::construct_at`, whose own header is slow to compile
#include <type_traits>
#include <utility>

namespace hanoi::detail {

/// A value of one of three types, by default the first. It stands in for `std::variant`, which not
/// all of our compilers can use in a constant expression if a type has a destructor.
template <class First, class Second, class Third>
class tagged_union {
    // It stands first, since clang cannot use a template in a constant expression otherwise.
    static constexpr decltype(auto) visit(auto& self, const auto& use) {
        if (self.held_ == which::first) { return use(self.as_first); }
        return self.held_ == which::second ? use(self.as_second) : use(self.as_third);
    }

public:
    /// Gives `use(value)`, which may be nothing. NOLINTNEXTLINE(*-use-nodiscard)
    constexpr decltype(auto) visit(const auto& use) const { return visit(*this, use); }

    // NOLINTBEGIN(*-explicit-*)
    constexpr tagged_union(First value = {}) { hold(std::move(value)); }
    constexpr tagged_union(Second value) { hold(std::move(value)); }
    constexpr tagged_union(Third value) { hold(std::move(value)); }
    // NOLINTEND(*-explicit-*)

    constexpr tagged_union(const tagged_union& other) {
        visit(other, [this](const auto& value) { this->hold(value); });
    }

    constexpr tagged_union(tagged_union&& other) noexcept { take(other); }

    constexpr tagged_union& operator=(tagged_union other) noexcept {
        destroy();
        take(other);
        return *this;
    }

    constexpr ~tagged_union() { destroy(); }

    /// Null if it holds another type.
    [[nodiscard]] constexpr const First* if_first() const {
        return held_ == which::first ? &as_first : nullptr;
    }

private:
    enum class which : std::uint8_t { first, second, third };

    template <class Value>
    constexpr void hold(Value&& value) {
        if constexpr (std::is_same_v<std::remove_cvref_t<Value>, First>) {
            std::construct_at(&as_first, std::forward<Value>(value));
            held_ = which::first;
        } else if constexpr (std::is_same_v<std::remove_cvref_t<Value>, Second>) {
            std::construct_at(&as_second, std::forward<Value>(value));
            held_ = which::second;
        } else {
            std::construct_at(&as_third, std::forward<Value>(value));
            held_ = which::third;
        }
    }

    constexpr void take(tagged_union& other) {
        visit(other, [this](auto& value) { this->hold(std::move(value)); });
    }

    constexpr void destroy() {
        visit(*this, [](auto& value) { std::destroy_at(&value); });
    }

    which held_{};
    union {
        First as_first;
        Second as_second;
        Third as_third;
    };
};

} // namespace hanoi::detail
