#pragma once

#include <hanoi/text/grade/verdict/candidate.hpp>

namespace hanoi::detail::reply {

/// What the moves that follow a list turn out to be.
enum class sequel : std::uint8_t {
    answer,  ///< they replace the list, or go on with it
    comment, ///< the list stands without them
    rival,   ///< the verdict depends on which of the two they are
};

/// A list as it stood before some later moves.
struct ended_list {
    candidate last;
    std::uint64_t end; ///< how many moves had been written
    std::uint64_t next_line;
    bool is_numbered;
    bool outranks_them;   ///< as a fenced list does plain text
    bool has_only_asides; ///< among them, so far

    [[nodiscard]] bool few_follow(std::uint64_t written) const {
        return 2 * (written - end) < end - last.first;
    }

    /// Whether the few moves since its end may all be part of one comment.
    [[nodiscard]] bool is_amid_comment(std::uint64_t written) const {
        return few_follow(written) && (has_only_asides || last.moves.solved());
    }

    /// Notes a later row, which `written` moves precede. After a numbered list, one row that cannot
    /// go on from it is an aside too.
    void note(const written_move& row, std::uint64_t written, bool has_failed) {
        const bool is_stray = is_numbered && written == end && !row.step() && has_failed;
        has_only_asides = has_only_asides && (row.is_aside || is_stray);
    }

    /// Later moves are a comment if they are both few and less clearly marked. If only one of the
    /// two holds, the verdict must be the same with and without them. `best` has played them.
    [[nodiscard]] sequel weigh(const candidate& best, std::uint64_t written) const {
        const bool is_new = best.first >= end;
        const bool goes_on = !best.moves.failed() && !best.guess && !has_only_asides;
        if (is_new ? best.moves.solved() : goes_on) { return sequel::answer; }

        const bool few = few_follow(written);
        const bool less_marked = outranks_them || has_only_asides;
        if (few && less_marked && !best.moves.solved()) { return sequel::comment; }

        const bool blames_shorter =
            is_new && written - end < end - last.first && best.moves.is_illegal();
        if (!few && !less_marked && !blames_shorter) { return sequel::answer; }

        const text::verdict with = best.moves.report().outcome;
        if (with == last.moves.report().outcome) { return sequel::comment; }
        return with == text::verdict::unreadable ? sequel::answer : sequel::rival;
    }
};

} // namespace hanoi::detail::reply
