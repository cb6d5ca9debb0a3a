// Release 1.0 did not order its values, so a program may have given them an order of its own.

#include <hanoi/behaviour.hpp>
#include <hanoi/position.hpp>

#include <compare>
#include <functional>

namespace hanoi {

// NOLINTBEGIN(misc-use-internal-linkage): lookup by argument must find them
constexpr bool operator<(const move& one, const move& other) {
    return one.to < other.to;
}
constexpr auto operator<=>(const disk_move& one, const disk_move& other) {
    return other.disk <=> one.disk;
}
constexpr auto operator<=>(const strategy& one, const strategy& other) {
    return other.rank() <=> one.rank();
}
constexpr auto operator<=>(const behaviour& one, const behaviour& other) {
    return other.index() <=> one.index();
}
constexpr auto operator<=>(const position& one, const position& other) {
    return one.disks() <=> other.disks();
}
// NOLINTEND(misc-use-internal-linkage)

static_assert(std::less<>{}(move{peg::c, peg::a}, move{peg::a, peg::b}));
static_assert(disk_move{2, peg::a, peg::b} < disk_move{1, peg::a, peg::b});
static_assert(strategy::from_rank(1) < strategy::from_rank(0));
static_assert(behaviour{strategy::from_rank(719)} < behaviour{strategy::from_rank(0)});
static_assert(position{"C"} < position{"AA"});

} // namespace hanoi
