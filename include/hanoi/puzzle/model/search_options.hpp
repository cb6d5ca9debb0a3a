#pragma once

#include <hanoi/error.hpp>
#include <hanoi/puzzle/model/move_sink.hpp>

#include <cstdint>
#include <optional>

namespace hanoi {
namespace detail {

/// A `std::uint64_t` that refuses a negative number, which would wrap round to no limit at all.
// NOLINTBEGIN(*-explicit-*)
class distance_limit {
public:
    template <cost_type Number>
    constexpr distance_limit(Number distance)
        : distance_{distance < Number{} ? 0 : checked_cost(distance)} {
        if (distance < Number{}) { fail("negative max_distance: expected 0 or more"); }
    }

    constexpr operator std::uint64_t() const { return distance_; }

private:
    std::uint64_t distance_;
};
// NOLINTEND(*-explicit-*)

} // namespace detail

/// The last argument of a search at run time, written as `{.max_states = 1'000'000}`.
struct search_options {
    /// To reach more states is an `error`. By default they are as many as fit in about 1 GB with
    /// their strings and containers, or in up to 3 GB from both ends, with costs or an estimate.
    std::optional<std::uint64_t> max_states = std::nullopt;

    /// What lies farther from the start is left out, and that is no error. `tabulate_hints` refuses
    /// it, since the best way from a state may lead out there.
    std::optional<detail::distance_limit> max_distance = std::nullopt;
};

} // namespace hanoi
