#pragma once

#include <hanoi/puzzle/model/limits.hpp>

#include <cstddef>
#include <type_traits>

// A compiler gives each constant a budget of its own, so here long work is a chain of constants.
// Each stage goes on from the one before, and takes as many turns as its budget allows.
//
// A job has `first()`, which gives its work. That has `run(turns)`, and a static `after(last)`
// which gives the work of the next stage.

namespace hanoi::detail {

template <class Value, std::size_t Size>
struct plain_array {
    Value at[Size]{}; // NOLINT(*-c-arrays)
};

#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wsubobject-linkage" // `box` hides a linkage on purpose
#endif

template <template <class> class Recipe>
struct constant_holder {
    struct box {
        decltype(Recipe<void>::make()) value;
    };

    static constexpr box make() { return {Recipe<void>::make()}; }
    static constexpr box kept = make();
};

#pragma GCC diagnostic pop

template <class Recipe>
struct as_template {
    template <class>
    struct recipe : Recipe {};
};

/// `constant_from<Recipe>::kept.value` is a constant with the value `Recipe::make()`, which the
/// compiler may read but does not write into the program.
///
/// A plain `template <class Recipe> constexpr auto kept` would not do. If the user's puzzle is in
/// an unnamed namespace, then so is in effect each variable whose template arguments or type
/// mention it, and at -O0 g++ writes out all such variables: over 100 KB for each stage. So the
/// recipe is wrapped in a template template argument and the value in a `box`, through neither of
/// which g++ 12 sees the unnamed namespace.
template <class Recipe>
using constant_from = constant_holder<as_template<Recipe>::template recipe>;

template <class Job, int Number>
struct stage;

template <class Job, int Number, std::size_t Turns>
struct stage_recipe {
    static constexpr auto resumed() {
        if constexpr (Number == 1) {
            return Job::first();
        } else {
            return decltype(Job::first())::after(stage<Job, Number - 1>::work());
        }
    }

    static constexpr auto make() {
        auto work = resumed();
        work.run(Turns);
        return work;
    }
};

/// A stage that overruns its budget, or meets an error, is no constant, and asking so is harmless.
/// g++ remembers the result for the stage itself, but clang computes it a second time.
template <class Recipe>
concept affordable = requires {
    typename std::bool_constant<(static_cast<void>(constant_from<Recipe>::make()), true)>;
};

/// The first that is affordable of `Turns`, its half, its quarter and so on, or else 0.
template <class Job, int Number, std::size_t Turns>
constexpr std::size_t affordable_turns() {
    if constexpr (Turns == 0) {
        return 0;
    } else if constexpr (affordable<stage_recipe<Job, Number, Turns>>) {
        return Turns;
    } else {
        return affordable_turns<Job, Number, Turns / 2>();
    }
}

template <class Job>
struct stage<Job, 0> {
    static constexpr std::size_t turns = first_turns;
};

template <class Job, int Number>
struct stage {
    static constexpr std::size_t last_turns = stage<Job, Number - 1>::turns;
    /// Turns may have become cheaper. But a try that fails wastes a whole budget, so it is seldom
    /// made.
    static constexpr bool tries_more = Number % 8 == 0 && last_turns < most_turns;
    /// 0 if not even one turn is a constant. Then there is no `work`.
    static constexpr std::size_t turns =
        affordable_turns<Job, Number, tries_more ? 2 * last_turns : last_turns>();

    static constexpr const auto* work() {
        return &constant_from<stage_recipe<Job, Number, turns>>::kept.value;
    }

    /// Takes that turn in earnest, so that the compiler says what is wrong with it.
    static constexpr bool stop_the_build() {
        static_cast<void>(stage_recipe<Job, Number, 1>::make());
        return false;
    }
};

/// The first number from `From` on, of `Count` at most, for which `Test::at<number>()` holds; or
/// the one after them. It tries them in order, but nests templates only as deep as `Count` has
/// bits.
template <class Test, int From, int Count>
constexpr int first_where() {
    if constexpr (Count == 1) {
        return Test::template at<From>() ? From : From + 1;
    } else if constexpr (constexpr int found = first_where<Test, From, Count / 2>();
                         found < From + (Count / 2)) {
        return found;
    } else {
        return first_where<Test, found, Count - (Count / 2)>();
    }
}

template <class Job, class End>
struct is_last_stage {
    template <int Number>
    static constexpr bool at() {
        if constexpr (stage<Job, Number>::turns == 0) {
            return true;
        } else {
            return End::is_reached(stage<Job, Number>::work());
        }
    }
};

/// The first stage that fails, or for whose work `End::is_reached`. The stages themselves never
/// stop the build, since an error from within them would come after pages of context.
template <class Job, class End>
using last_stage = stage<Job, first_where<is_last_stage<Job, End>, 1, 1 << 24>()>;

struct end_of_work {
    static constexpr bool is_reached(const auto* work) { return work->is_over; }
};

/// The last stage of a job whose work knows when it `is_over`.
template <class Job>
using finished = last_stage<Job, end_of_work>;

} // namespace hanoi::detail
