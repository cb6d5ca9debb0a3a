#pragma once

#include <hanoi/puzzle/model/limits.hpp>

// A table in the compiler is a chain of blocks of one size, while a table at run time is one block
// that grows. These two functions are all that a search needs to know of that.

namespace hanoi::detail {

/// A block points to the one `earlier`, and knows how many entries lie `before` it.
template <class Block>
concept is_chained = requires(const Block block) { block.earlier; };

/// Goes back along the chain to the block that holds a number, and gives its place there, from 1.
template <class Block>
constexpr state_number seek([[maybe_unused]] const Block** block, state_number number) {
    if constexpr (is_chained<Block>) {
        while (number <= (*block)->before) { *block = (*block)->earlier; }
        return number - (*block)->before;
    } else {
        return number;
    }
}

/// A full table drops the states that it is given, so the stage must end.
template <class Table>
constexpr bool is_full([[maybe_unused]] const Table* table) {
    if constexpr (is_chained<Table>) {
        return table->size - table->before == stage_capacity;
    } else {
        return false;
    }
}

} // namespace hanoi::detail
