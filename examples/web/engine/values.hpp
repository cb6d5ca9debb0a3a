#pragma once

#include "../../shared/descriptions.hpp"
#include "../../shared/point.hpp"

#include <hanoi/text/positions.hpp>
#include <hanoi/text/spelling.hpp>

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <vector>

// C++ values as JavaScript ones. page/engine.d.ts has their types.

namespace web {

using app::big;
using emscripten::val;

template <class Value>
val to_js(const Value& value) {
    return val{value};
}

/// A JavaScript number is exact only up to 2^53.
inline val to_js(const big& count) {
    return val::global("BigInt")(count.str());
}

inline val to_js(hanoi::move which) {
    return val{hanoi::text::to_string(which)};
}

inline val to_js(app::point place) {
    return val::array(std::vector{place.x, place.y});
}

inline val to_js(const hanoi::position& disks);

template <class Value>
val to_js(const std::vector<Value>& values) {
    val list = val::array();
    for (const Value& value : values) { list.call<void>("push", to_js(value)); }
    return list;
}

template <class Value>
val to_js(const std::optional<Value>& value) {
    return value ? to_js(*value) : val::undefined();
}

struct property {
    template <class Value>
    property(const char* key, const Value& content) : name{key}, value{to_js(content)} {}

    const char* name;
    val value;
};

inline val object(std::initializer_list<property> properties) {
    val made = val::object();
    for (const auto& [name, value] : properties) { made.set(name, value); }
    return made;
}

inline val to_js(const hanoi::position& disks) {
    std::vector<val> stacks;
    for (const std::vector<int>& stack : app::stacks_of(disks)) {
        const std::string letter{letter_of(static_cast<hanoi::peg>(stacks.size()))};
        stacks.push_back(object({{"peg", letter}, {"disks", stack}}));
    }
    return object({{"letters", hanoi::text::to_string(disks)}, {"stacks", stacks}});
}

} // namespace web
