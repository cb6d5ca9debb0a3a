#pragma once

#include <hanoi/text/grade/verdict/reading.hpp>

#include <optional>

namespace hanoi::detail::reply {

/// How many legal moves a later list needs to replace an earlier one. It must also stay legal as
/// far into the text as the earlier one does.
enum class lead : std::uint8_t {
    none,       ///< the earlier list has ended, so whatever follows it is a new start
    a_move,     ///< the later list is marked, as by a fence
    no_fault,   ///< it has a heading: two moves will do, if it is legal to the end of the text
    more_moves, ///< than the earlier has: plain text may be only the rest of a list that failed
};

/// One way to read the text as a list.
struct candidate {
    reading moves;
    std::uint64_t first = 0; ///< how many moves were written before it
    std::uint64_t line = 0;  ///< 0 until a list starts
    lead needs = lead::a_move;
    std::optional<finding> guess{}; ///< why it is not the answer for certain

    [[nodiscard]] candidate as_guess(const finding& cause) const {
        return {moves.unlisted(), first, line, needs, guess.value_or(cause)};
    }

    /// In a tie the earlier stays, which is the one with the usual numbering, or the one that goes
    /// on. A single wrong number must not pass for another numbering, so a reading that also fails
    /// has to name fewer pegs and disks that do not exist.
    [[nodiscard]] bool replaces(const candidate& earlier) const {
        const std::uint64_t legal = moves.legal_moves();
        const std::uint64_t rival = earlier.moves.legal_moves();
        if (first == earlier.first) {
            return legal > rival &&
                   (!moves.failed() || moves.misfit_count() < earlier.moves.misfit_count());
        }
        if (moves.solved() && !earlier.moves.solved()) { return true; }
        if (moves.has_only_asides()) { return false; }
        const std::uint64_t reach = first + moves.rows();
        const std::uint64_t rival_reach = earlier.first + earlier.moves.rows();
        if (needs == lead::none) { return reach >= rival_reach; }
        const bool is_long = !moves.failed() && legal > 1 && 2 * legal >= first - earlier.first;
        return legal > (needs == lead::a_move || is_long ? 0 : rival) && reach > rival_reach;
    }
};

} // namespace hanoi::detail::reply
