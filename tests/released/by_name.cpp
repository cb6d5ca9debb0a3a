// Release 1.0 had one function of each of these names, so a program may pass it as a value. An
// overload or a default argument would stop that.

#include <hanoi/recurrence.hpp>
#include <hanoi/route.hpp>
#include <hanoi/text/positions.hpp>

#include <string_view>
#include <tuple>
#include <type_traits>

static_assert(std::apply(hanoi::position::tower, std::tuple{2, hanoi::peg::b}) == "BB");
static_assert(std::apply(hanoi::move_count<int>,
                         std::tuple{hanoi::strategy{"AB BA CA BC CB AC"}, 2}) == 5);
static_assert(
    std::is_invocable_v<decltype(hanoi::shortest_route<int>), hanoi::position, hanoi::position>);
static_assert(
    std::is_invocable_v<decltype(hanoi::classic_route<int>), int, hanoi::peg, hanoi::peg>);
static_assert(std::is_invocable_v<decltype(hanoi::text::parse_position), std::string_view, int>);
