#pragma once

#include <cstdint>

// A `verify_` that fails is not `false`, but an object of a type in `failed`. None converts to
// `bool`, so the compiler stops at the user's own line and prints the type, values and all.

namespace hanoi::detail {

namespace failed {

template <std::uint64_t Number, auto... Move>
struct illegal_move {};

template <class... WhereTheMovesEnd>
struct unsolved {};

} // namespace failed

/// Through a template parameter, clang prints the type's values and not the code that gave them.
template <class Failure>
constexpr auto failure_as() {
    return Failure{};
}

} // namespace hanoi::detail
