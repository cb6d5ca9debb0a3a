#include "../../support/checks.hpp"

#include <hanoi/linear_recurrence.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <vector>

namespace {

using boost::multiprecision::cpp_int;
using hanoi::extract_recurrence;
using hanoi::try_extract_recurrence;

// HDU 2077, from one disk on
constexpr auto largest_on_top =
    extract_recurrence({2, 4, 10, 28, 82}, {.first_index = 1}).conjectured();
static_assert(largest_on_top.first_index() == 1 && largest_on_top.term(10) == 19'684);
static_assert(largest_on_top.term_mod(10, 1'000) == 684 && largest_on_top.terms<10>()[9] == 19'684);

// OEIS A007665, from no disks on. The next is 87.
constexpr std::array on_five_pegs{0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79};

template <class Terms>
void check_refusal(const Terms& terms, const hanoi::extraction_options& options,
                   const std::string& words) {
    const hanoi::extracted_recurrence tried = try_extract_recurrence(terms, options);
    CHECK_FALSE(tried);
    CHECK(tried.confirmations() == 0);
    CHECK(tried.more_terms_could_help() == (words.find("at least") != std::string::npos));
    CHECK_THROWS_WITH_AS((void)tried.value(), has(words), hanoi::error);
    CHECK_THROWS_WITH_AS((void)extract_recurrence(terms, options), has(words), hanoi::error);
}

/// (±1000)^n + n
template <class Number>
std::vector<Number> thousands(std::size_t size, int sign) {
    std::vector<Number> terms;
    for (Number power = 1; terms.size() < size; power *= terms.size() < size ? sign * 1'000 : 1) {
        terms.push_back(power + static_cast<int>(terms.size()));
    }
    return terms;
}

/// Terms 0 to 5 fix the recurrence, and those from 7 on pass 64 bits.
template <class Number>
void check_large_terms(std::size_t size) {
    for (const int sign : {1, -1}) {
        std::vector<Number> terms = thousands<Number>(size, sign);
        const hanoi::extracted_recurrence tried = try_extract_recurrence(terms);
        REQUIRE(tried);
        CHECK(tried.value().order() == 3);
        CHECK(tried.confirmations() == static_cast<int>(size) - 6);
        CHECK(tried.value().template term<Number>(size - 1) == terms.back());

        // A miss that 64 bits cannot show, and one that is small enough to fit them.
        for (const Number& wrong : {Number{terms.back() + (Number{1} << 64)}, Number{5}}) {
            terms.back() = wrong;
            check_refusal(terms, {}, "breaks the pattern");
        }
    }
}

} // namespace

TEST_CASE("a sequence may begin at any index") {
    std::vector<int> asked;
    const auto triangular = [&](int n) { // OEIS A000217
        asked.push_back(n);
        return n * (n + 1) / 2;
    };
    const auto found = extract_recurrence(triangular, 7, {.first_index = 5});
    CHECK(asked == std::vector{5, 6, 7, 8, 9, 10, 11});
    CHECK(found.conjectured().term(100) == 5'050);
    CHECK(found.term<cpp_int>(5) == 15);
    CHECK_THROWS_WITH_AS((void)found.term(4), has("an index from 5"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)found.term_mod(0, 7), has("an index from 5"), hanoi::error);

    asked.clear();
    CHECK_FALSE(try_extract_recurrence(triangular, 7, {.first_index = -1}));
    CHECK_FALSE(
        try_extract_recurrence(triangular, 7, {.first_index = std::numeric_limits<int>::max()}));
    CHECK(asked.empty());
}

TEST_CASE("confirmations say how thin the evidence is, and more can be asked for") {
    const hanoi::extracted_recurrence guess = try_extract_recurrence(on_five_pegs);
    CHECK_THROWS_WITH_AS((void)guess.value().term(17), has("only a guess"), hanoi::error);
    CHECK(guess.confirmations() == 17 - (2 * guess.value().order()));
    check_refusal(on_five_pegs, {.confirmations = 4}, "at least");

    const std::vector pell{0, 1, 2, 5, 12, 29, 70, 169}; // OEIS A000129
    CHECK(try_extract_recurrence(pell).confirmations() == 4);
    CHECK(extract_recurrence(pell, {.confirmations = 4}).conjectured().term(10) == 2'378);
    check_refusal(pell, {.confirmations = 5}, "at least 9");
    CHECK(extract_recurrence({0, 1, 2, 5}, {.confirmations = 0}).conjectured().term(10) == 2'378);
    check_refusal(std::array{4, 6}, {.confirmations = 0}, "break the pattern; expected at least 4");

    const auto one = [](int /*n*/) { return 1; };
    CHECK(try_extract_recurrence(one, 100, {.confirmations = 98}).confirmations() == 98);
    CHECK_FALSE(try_extract_recurrence(one, 100, {.confirmations = 99}));
}

TEST_CASE("a guess gives the terms that it saw, and no later one") {
    // On seven pegs, 1 to 6 disks take 2n - 1 moves, but 7 disks take 15.
    const std::vector seven_pegs{1, 3, 5, 7, 9, 11};
    const auto by_size = [](int disks) { return (2 * disks) - 1; };
    const std::vector<cpp_int> wide(seven_pegs.begin(), seven_pegs.end());
    const hanoi::linear_recurrence by_hand{{2, -1}, {1, 3}, {.first_index = 1}};
    for (const hanoi::linear_recurrence& guess :
         {extract_recurrence(seven_pegs, {.first_index = 1}),
          extract_recurrence(wide, {.first_index = 1, .confirmations = 2}),
          extract_recurrence(by_size, 6, {.first_index = 1}),
          try_extract_recurrence(seven_pegs, {.first_index = 1}).value()}) {
        CHECK(guess.term(6) == 11);
        CHECK(guess.term_mod(6, 7) == 4);
        CHECK(guess.terms<6>().back() == 11);
        for (const has& words : {has("f(6)"), has("conjectured()"), has("order_at_most")}) {
            CHECK_THROWS_WITH_AS((void)guess.term(7), words, hanoi::error);
            CHECK_THROWS_WITH_AS((void)guess.term<cpp_int>(~0ULL), words, hanoi::error);
            CHECK_THROWS_WITH_AS((void)guess.term_mod(7, 100), words, hanoi::error);
            CHECK_THROWS_WITH_AS((void)guess.terms<7>(), words, hanoi::error);
        }
        CHECK(guess == by_hand);
        CHECK(guess == guess.conjectured());
        CHECK(guess.order() == 2);
        CHECK(guess.coefficient(2) == -1);
        CHECK(guess.conjectured().term(1'000) == 1'999);
    }
    CHECK(by_hand.term(1'000) == 1'999);
    CHECK_THROWS_WITH_AS((void)extract_recurrence(std::vector<int>{}, {.confirmations = 0}).term(0),
                         has("only a guess"), hanoi::error);
}

TEST_CASE("a bound on the order proves a recurrence from twice as many terms") {
    const std::vector round_the_pegs{0, 1, 5, 15, 43, 119}; // OEIS A005665
    CHECK(extract_recurrence(round_the_pegs, {.order_at_most = 3}).term(7) == 895);
    CHECK(try_extract_recurrence(round_the_pegs, {.order_at_most = 3}).confirmations() == 0);
    check_refusal(round_the_pegs, {}, "at least 7");
    check_refusal(round_the_pegs, {.confirmations = 1, .order_at_most = 3}, "at least 7");
    check_refusal(round_the_pegs, {.order_at_most = 7}, "at least 14");
    check_refusal(round_the_pegs, {.order_at_most = 2}, "above order_at_most");
    check_refusal(on_five_pegs, {.order_at_most = 4}, "above order_at_most");
    check_refusal(std::array{4, 6, 9}, {.order_at_most = 1}, "above order_at_most");

    const std::vector<int> ones(40, 1);
    CHECK(extract_recurrence(ones, {.order_at_most = 20}).order() == 1);
    check_refusal(ones, {.order_at_most = std::numeric_limits<int>::max()}, "at least 4294967294");
}

TEST_CASE("a negative option is refused") {
    const std::array ones{1, 1, 1};
    check_refusal(ones, {.first_index = -1}, "negative");
    check_refusal(ones, {.confirmations = -1}, "negative");
    check_refusal(ones, {.order_at_most = -1}, "negative");
}

TEST_CASE("terms past 64 bits confirm a recurrence exactly, or refute it") {
    check_large_terms<cpp_int>(60);
    check_large_terms<boost::multiprecision::checked_int256_t>(25);
#ifdef __SIZEOF_INT128__
    check_large_terms<__int128_t>(13);
#endif

    std::vector<cpp_int> rabbits{0, 1};
    while (rabbits.size() <= 100) { rabbits.emplace_back(rabbits.back() + rabbits.end()[-2]); }
    REQUIRE(rabbits.back() == cpp_int{"354224848179261915075"}); // OEIS A000045
    CHECK(try_extract_recurrence(rabbits, {.confirmations = 97}));

    const cpp_int large = cpp_int{1} << 40;
    CHECK(extract_recurrence(std::vector<cpp_int>{1, large, large * large}).order() == 1);
    check_refusal(std::vector<cpp_int>{large, large * large, large * large * large}, {},
                  "a term does not fit 64 bits");
}
