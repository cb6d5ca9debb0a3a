#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace notations {

/// A row's text: {i} is the step, {d} the disk, {A} and {B} the pegs, and {a} and {b} the same in
/// small letters. {0} and {1} number them from 0, {2} and {3} from 1, {l} and {r} name them, and
/// {L} and {R} give their initials. {z} numbers the disk from 0, and {D} gives it a letter.
inline std::string rendered(std::string row, std::size_t step, const std::string& move) {
    const std::array<std::string, 3> names{"left", "middle", "right"};
    const auto from = static_cast<std::size_t>(move[1] - 'A');
    const auto to = static_cast<std::size_t>(move[2] - 'A');
    const std::map<char, std::string> values{{'i', std::to_string(step)},
                                             {'d', {move[0]}},
                                             {'D', {static_cast<char>(move[0] - '1' + 'A')}},
                                             {'L', {"LMR"[from]}},
                                             {'R', {"LMR"[to]}},
                                             {'z', std::to_string(move[0] - '1')},
                                             {'A', {move[1]}},
                                             {'B', {move[2]}},
                                             {'a', {static_cast<char>('a' + from)}},
                                             {'b', {static_cast<char>('a' + to)}},
                                             {'0', std::to_string(from)},
                                             {'1', std::to_string(to)},
                                             {'2', std::to_string(from + 1)},
                                             {'3', std::to_string(to + 1)},
                                             {'l', names.at(from)},
                                             {'r', names.at(to)}};
    for (const auto& [name, value] : values) {
        const std::size_t place = row.find({'{', name, '}'});
        if (place != std::string::npos) { row.replace(place, 3, value); }
    }
    return row;
}

/// One of each kind, for `rendered`.
inline std::vector<std::string> all() {
    return {"{A}{B}",
            "{a}{b}",
            "{A} -> {B}",
            "{2} {3}",
            "{0} {1}",
            "{d},{0},{1}",
            "{d} {2} {3}",
            "[{d}, {0}, {1}],",
            "({z}, {0}, {1})",
            "{i}\t{2} {3}",
            "Move disk {d} from Peg{2} to Peg{3}.",
            "Step {i}: move disk {z} from {A} to {B}",
            "{i}. Move disk {D} from {L} to {R}",
            "- Move disk {d}: {l} -> {r}",
            "{i}) {A}{B}",
            "| {i} | {d} | {A} | {B} |",
            "{l} \u2192 {r}",
            "{A}->{d}->{B}",
            "\x1B[3{d}m{A} to {B}\x1B[0m",
            R"({"to": "{B}", "why": "it is free now", "from": "{A}", "disk": {d}},)",
            "Mover disco {d} de {A} a {B}",
            "(mueve {d} de {A} a {B})",
            "Schritt {i}: Scheibe {d} von {2} nach {3}",
            "{d}번 디스크를 {A}->{B}로 옮긴다",
            "第{i}次：把{d}号盘从{A}柱移到{B}柱"};
}

} // namespace notations
