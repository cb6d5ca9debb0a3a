#pragma once

#include <hanoi/text/grade/rows/written_move.hpp>
#include <hanoi/text/report.hpp>

#include <memory>
#include <vector>

namespace hanoi::detail::reply {

/// The moves of one reading. Readings are often copied, so they share a log until they differ.
class move_log {
public:
    move_log() = default; ///< keeps nothing
    explicit move_log(bool quotes) : all_{std::make_shared<entries>()}, quotes_{quotes} {}

    void add(move next, const written_move& row) {
        if (!all_) { return; }
        if (size_ < all_->listed.size() && !is_next(next, row)) {
            all_ = std::make_shared<entries>(*all_);
            drop_the_rest();
        }
        if (size_++ < all_->listed.size()) { return; }
        all_->listed.push_back({next, row.line});
        if (quotes_) { all_->quoted.push_back({row.offset, as_written(row.text)}); }
    }

    /// Takes the moves from the copies too, and so comes last.
    void move_into(text::report& result) {
        if (!all_) { return; }
        drop_the_rest();
        result.listed = std::move(all_->listed);
        result.quoted = std::move(all_->quoted);
    }

private:
    struct entries {
        std::vector<text::listed_move> listed;
        std::vector<text::quoted_move> quoted;
    };

    [[nodiscard]] bool is_next(move next, const written_move& row) const {
        const auto [played, line] = all_->listed[size_];
        return played == next && line == row.line &&
               (!quotes_ || all_->quoted[size_].offset == row.offset);
    }

    void drop_the_rest() {
        all_->listed.resize(size_);
        all_->quoted.resize(quotes_ ? size_ : 0);
    }

    std::shared_ptr<entries> all_;
    std::size_t size_ = 0;
    bool quotes_ = false;
};

} // namespace hanoi::detail::reply
