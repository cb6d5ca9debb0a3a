#include "../../shared/choice.hpp"
#include "../../shared/puzzle.hpp"
#include "../terminal/progress.hpp"
#include "commands.hpp"

#include <hanoi/move_tally.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <cstdint>
#include <limits>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>

namespace app::cli {
namespace {

constexpr int max_disks_with_all_moves = 100'000; // with no move forbidden
constexpr std::uint64_t max_disks_modulo = 1'000'000'000'000'000'000;
constexpr std::uint64_t max_disks_modulo_on_more_pegs = 1'000'000;

enum class breakdown : std::uint8_t { disk, move };

/// It may take a search of many seconds and hundreds of megabytes.
big distance_of(const puzzle& task, bool is_to_farthest) try {
    progress searched{"positions searched", 0, progress::output::afterwards};
    const auto watch = [&](std::uint64_t positions) { searched.reach(positions); };
    if (is_to_farthest) { return hanoi::farthest_distance(task.rules, task.start, watch); }
    return hanoi::move_count_under<big>(task.rules, task.start, task.goal, watch);
} catch (const std::bad_alloc&) {
    throw std::runtime_error{
        "out of memory for the search, which needs up to five bits for each position"};
}

big exact_count(const arguments& given) {
    const bool all_moves = game_of(given).rules.allows_all();
    const puzzle task = puzzle_of(given, all_moves ? max_disks_with_all_moves : max_disks);
    return task.strategy ? task.length() : distance_of(task, given.farthest);
}

/// From tower to tower, the count itself is never needed.
big count_modulo(const arguments& given, std::uint64_t modulus) {
    const auto [strategy, rules] = game_of(given);
    const std::string last{letter_of(rules.last_peg())};
    const auto from = hanoi::text::try_parse_peg(given.from.value_or("A"), rules.pegs());
    const auto to = hanoi::text::try_parse_peg(given.to.value_or(last), rules.pegs());
    const bool searches = given.farthest || (rules.pegs() > 3 && !rules.allows_all() && from != to);
    if (!from || !to || searches) { return exact_count(given) % modulus; }

    const auto disks = static_cast<std::uint64_t>(disks_of(
        given, rules, rules.pegs() == 3 ? max_disks_modulo : max_disks_modulo_on_more_pegs));
    return strategy ? hanoi::move_count_mod(*strategy, disks, modulus)
                    : hanoi::move_count_mod(rules, disks, *from, *to, modulus);
}

void write_tally(const puzzle& task, breakdown by, std::optional<std::uint64_t> modulus,
                 io::output& out) {
    const hanoi::move_tally counts{task.route()};
    const auto write_row = [&](const std::string& name, const big& moves) {
        out.write(name + ' ' + (modulus ? moves % *modulus : moves).str() + '\n');
    };
    if (by == breakdown::move) {
        task.rules.for_each_move(
            [&](hanoi::move each) { write_row(hanoi::text::to_string(each), counts.of(each)); });
        return;
    }
    for (int disk = 1; disk <= task.disks; ++disk) {
        write_row(std::to_string(disk), counts.of(disk));
    }
}

} // namespace

status count(const arguments& given, io::output& out) {
    if (given.farthest && (given.to || given.strategy || given.by)) {
        throw std::runtime_error{
            "--farthest excludes --to, --strategy and --by: it looks at every position, and has no route"};
    }
    std::optional<std::uint64_t> modulus;
    if (given.modulus) {
        modulus = static_cast<std::uint64_t>(parse_whole("--mod", *given.modulus, 1,
                                                         std::numeric_limits<std::int64_t>::max(),
                                                         "which is 2^63 - 1"));
    }
    if (!given.by) {
        out.write((modulus ? count_modulo(given, *modulus) : exact_count(given)).str() + '\n');
        return status::yes;
    }

    const auto by = choose<breakdown>("--by", *given.by,
                                      {{"disk", breakdown::disk}, {"move", breakdown::move}});
    write_tally(puzzle_of(given), by, modulus, out);
    return status::yes;
}

} // namespace app::cli
