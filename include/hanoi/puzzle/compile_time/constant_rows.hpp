#pragma once

#include <hanoi/puzzle/compile_time/stage_table.hpp>
#include <hanoi/puzzle/compile_time/staged_search.hpp>
#include <hanoi/puzzle/compile_time/stages.hpp>
#include <hanoi/puzzle/model/distance_table.hpp>
#include <hanoi/puzzle/model/search_space.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// The data of a `table_v`. It is too large for one budget of the compiler, so it is made in parts,
// each a constant of its own, and then copied together. It holds no pointer, so that a program has
// nothing to do for it when it starts.

namespace hanoi::detail {

/// The rows lie in pages, by their number. They are found through open hash tables, the shards:
/// the upper bits of a hash choose the shard, and the next ones the slot.
template <class Node, class Distance, state_number Size>
struct constant_rows {
    /// The alignment of a `double_word` would make a row a third longer.
    using row_node = std::conditional_t<std::is_same_v<Node, double_word>, words<2>, Node>;

    template <class Target>
    static constexpr Target recast(const auto& node) {
        if constexpr (std::is_same_v<row_node, Node>) {
            return node;
        } else {
            return std::bit_cast<Target>(node);
        }
    }

    struct row {
        row_node node;
        state_number parent;
        Distance distance;
    };

    static constexpr state_number size = Size;
    static constexpr state_number page_size = Size < 1024 ? Size + 1 : 1024;
    static constexpr state_number page_count = (Size / page_size) + 1;
    static constexpr state_number slot_count = std::bit_ceil(Size + (Size / 2) + 1);
    static constexpr state_number shard_size = slot_count < 4096 ? slot_count : 4096;
    static constexpr state_number shard_count = slot_count / shard_size;
    static constexpr int shift = std::countl_zero(std::uint64_t{slot_count - 1});

    /// A slot is 0, or a number with bits of its state's hash above it. With those, a lookup need
    /// not wait for a row to know whether it is the right one.
    using slot_type = std::conditional_t<(Size < 1024), std::uint16_t, std::uint32_t>;
    static constexpr state_number number_bits = std::bit_ceil(Size + 1) - 1;

    using page = plain_array<row, page_size>;
    using shard = plain_array<slot_type, shard_size>;

    plain_array<page, page_count> pages;
    plain_array<shard, shard_count> shards;

    [[nodiscard]] constexpr const row& at(state_number number) const {
        return pages.at[number / page_size].at[number % page_size];
    }

    [[nodiscard]] constexpr Node node(state_number number) const {
        return recast<Node>(at(number).node);
    }
    [[nodiscard]] constexpr state_number parent(state_number number) const {
        return at(number).parent;
    }
    [[nodiscard]] constexpr Distance distance(state_number number) const {
        return at(number).distance;
    }

    /// The state's number, or 0.
    [[nodiscard]] constexpr state_number find(argument<Node> wanted, std::uint64_t hash) const {
        const shard& slots = shards.at[(hash >> shift) / shard_size];
        for (auto slot = hash >> shift;; ++slot) {
            const slot_type entry = slots.at[slot % shard_size];
            if (entry == 0) { return 0; }
            if (static_cast<slot_type>(entry ^ hash) <= number_bits &&
                node(entry & number_bits) == wanted) {
                return entry & number_bits;
            }
        }
    }
};

/// Makes the rows from the search that ended in the stage `Found`.
template <class Found>
struct rows_maker {
    using table = std::remove_cvref_t<decltype(*Found::work()->table())>;
    static constexpr bool is_near = Found::work()->distance() <= largest<std::uint32_t>();
    using distance = std::conditional_t<is_near, std::uint32_t, std::uint64_t>;
    using rows = constant_rows<typename table::node_type, distance, Found::work()->states()>;

    template <state_number Page>
    struct page {
        static constexpr auto make() {
            typename rows::page made;
            const table* block = Found::work()->table();
            for (state_number place = rows::page_size; place > 0; place -= 1) {
                const state_number number = (Page * rows::page_size) + place - 1;
                if (number == 0 || number > rows::size) { continue; }
                const state_number there = seek(&block, number);
                made.at[place - 1] = {
                    rows::template recast<typename rows::row_node>(block->nodes[there]),
                    block->parents[there], static_cast<distance>(block->distances[there])};
            }
            return made;
        }
    };

    /// A block's slots go by the upper bits of the hash too. So a shard reads only its own stretch
    /// of each block, and on to the next empty slot.
    template <state_number Shard>
    struct shard {
        static constexpr std::uint64_t stretch = (table::last_slot + 1) / rows::shard_count;

        static constexpr auto make() {
            typename rows::shard made;
            for (const table* block = Found::work()->table();; block = block->earlier) {
                copy_stretch(block, &made);
                if (block->before == 0) { return made; }
            }
        }

        static constexpr void copy_stretch(const table* block, typename rows::shard* into) {
            for (std::uint64_t step = 0; step <= table::last_slot; ++step) {
                const state_number place =
                    block->slots[((Shard * stretch) + step) & table::last_slot];
                if (place == 0 && step >= stretch) { return; }
                auto slot = block->hashes[place] >> rows::shift;
                if (place == 0 || slot / rows::shard_size != Shard) { continue; }
                while (into->at[slot % rows::shard_size] != 0) { slot += 1; }
                into->at[slot % rows::shard_size] = static_cast<typename rows::slot_type>(
                    (block->hashes[place] & ~rows::number_bits) | (block->before + place));
            }
        }
    };

    template <state_number... Page, state_number... Shard>
    static constexpr rows joined(std::integer_sequence<state_number, Page...> /*pages*/,
                                 std::integer_sequence<state_number, Shard...> /*shards*/) {
        return {{{constant_from<page<Page>>::kept.value...}},
                {{constant_from<shard<Shard>>::kept.value...}}};
    }

    static constexpr rows make() {
        return joined(std::make_integer_sequence<state_number, rows::page_count>{},
                      std::make_integer_sequence<state_number, rows::shard_count>{});
    }
};

template <auto Puzzle, std::size_t MaxStates>
constexpr auto staged_table() {
    if constexpr (has_ended<Puzzle, purpose::table, MaxStates>) {
        using found = searched<Puzzle, purpose::table, MaxStates>;
        using maker = rows_maker<found>;
        return distance_table<puzzle_of<Puzzle>, typename maker::rows, true>{
            *found::work()->space.puzzle, maker::make()};
    } else {
        return no_answer<Puzzle, purpose::table, MaxStates>();
    }
}

} // namespace hanoi::detail
