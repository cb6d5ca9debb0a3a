#pragma once

#include <hanoi/text/detail/reply/token.hpp>
#include <hanoi/text/detail/reply/token_window.hpp>
#include <hanoi/text/detail/reply/written_move.hpp>

#include <cstddef>
#include <optional>

namespace hanoi::detail {

/// Whether an object that is meant as a move, fit or not, opens at `ahead` and goes on below.
inline bool opens_record(token_window& tokens, std::size_t ahead) {
    if (tokens[ahead].text != "{" || tokens[ahead + 1].kind != token_kind::line_end) {
        return false;
    }
    const token& key = tokens[ahead + 2];
    return key.is_disk_word() || key.is_from_word() || key.is_to_word() || key.is_word({"step"});
}

/// A move as a JSON object, `{"disk": 1, "from": 0, "to": 2}`, that opens at `ahead` in the window.
/// Its keys may come in any order and on any lines, and it may have a "step" too.
inline std::optional<written_move> match_record(token_window& tokens, std::size_t ahead) {
    if (tokens[ahead++].text != "{") { return std::nullopt; }
    const token* disk = nullptr;
    const token* from = nullptr;
    const token* to = nullptr;
    const token* step = nullptr;
    const auto field_named = [&](const token& key) -> const token** {
        if (key.is_disk_word()) { return &disk; }
        if (key.is_from_word()) { return &from; }
        if (key.is_to_word()) { return &to; }
        return key.is_word({"step", "move"}) ? &step : nullptr;
    };

    while (tokens[ahead].kind != token_kind::close) {
        const token& key = tokens[ahead++];
        if (key.kind == token_kind::separator || key.kind == token_kind::line_end) { continue; }
        const token** const field = field_named(key);
        if (field == nullptr || *field != nullptr) { return std::nullopt; }
        if (tokens[ahead].is_name_suffix()) { ++ahead; }
        if (tokens[ahead].kind != token_kind::colon || !tokens[ahead + 1].is_value()) {
            return std::nullopt;
        }
        *field = &tokens[ahead + 1];
        ahead += 2;
    }
    if (from == nullptr || to == nullptr) { return std::nullopt; }
    auto result = move_of(disk, *from, *to);
    if (result) { result->end = ahead + 1; }
    return result;
}

} // namespace hanoi::detail
