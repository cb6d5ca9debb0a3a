#include "../../support/checks.hpp"
#include "../../support/samples.hpp"

#include <hanoi/linear_recurrence.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <list>
#include <type_traits>
#include <utility>
#include <vector>

namespace {

using boost::multiprecision::cpp_int;
using hanoi::extract_recurrence;
using hanoi::linear_recurrence;
using hanoi::try_extract_recurrence;

// OEIS A005665
constexpr auto cyclic =
    extract_recurrence(std::array{0, 1, 5, 15, 43, 119, 327, 895}).conjectured();
static_assert(cyclic.order() == 3);
static_assert(cyclic.coefficient(1) == 3 && cyclic.coefficient(2) == 0 &&
              cyclic.coefficient(3) == -2);
static_assert(cyclic.term(30) == 9'807'567'290'367);
static_assert(cyclic.term(44) == 12'659'136'970'685'939'711U);
static_assert(cyclic.terms<45>().back() == 12'659'136'970'685'939'711U);
static_assert(cyclic.term_mod(1'000'000'000'000'000'000, 1'000'000'007) == 549'315'637);

static_assert(extract_recurrence({2, 8, 26, 80, 242}) == linear_recurrence{{4, -3}, {2, 8}});
static_assert(extract_recurrence({0}).order() == 0 &&
              extract_recurrence({0}).conjectured().term(9) == 0);
static_assert(try_extract_recurrence({2, 3, 5, 7, 11, 13, 17, 19, 23}).more_terms_could_help());

constexpr linear_recurrence fibonacci{{1, 1}, {0, 1}};
static_assert(fibonacci.term(93) == 12'200'160'415'121'876'738U); // OEIS A000045
static_assert(fibonacci.term<boost::multiprecision::uint256_t>(100) ==
              (boost::multiprecision::uint256_t{354'224'848'179} * 1'000'000'000) + 261'915'075);

// Under default limits: order 8 at the farthest index, the highest order, and a long table.
constexpr auto seventh_powers =
    extract_recurrence([](std::int64_t n) { return n * n * n * n * n * n * n; }, 17).conjectured();
static_assert(seventh_powers.order() == 8 &&
              seventh_powers.term(500) == 7'812'500'000'000'000'000U);
static_assert(seventh_powers.term_mod(~std::uint64_t{0}, std::uint64_t{1} << 62U) ==
              (std::uint64_t{1} << 62U) - 1);
constexpr auto clock_of_8 =
    extract_recurrence([](int n) { return n % 8 == 7 ? -1 : 0; }, 17).conjectured();
static_assert(clock_of_8.order() == 8 && clock_of_8.term<int>(~std::uint64_t{0}) == -1);
static_assert(extract_recurrence([](int n) { return n % 16; }, 40).order() == 16);
static_assert(extract_recurrence({0, 1, 4, 9, 16, 25, 36}).conjectured().terms<500>().back() ==
              std::uint64_t{499} * 499);

static_assert(extract_recurrence([](int n) { return n % 16; }, 33)
                  .conjectured()
                  .terms<10'000, int>()
                  .back() == 9'999 % 16);
static_assert(linear_recurrence{{2, -1}, {0, 1'800'000'000'000'000}}.terms<10'000>().back() ==
              9'999 * 1'800'000'000'000'000U);

// As a template argument, one with no last term is the same however it was made.
template <linear_recurrence Rule>
struct tenth_term : std::integral_constant<std::uint64_t, Rule.term(10)> {};
static_assert(tenth_term<fibonacci>::value == 55);
static_assert(std::is_same_v<tenth_term<fibonacci>,
                             tenth_term<extract_recurrence({0, 1, 1, 2, 3}).conjectured()>>);

/// Modulo 1,000, with no more than a `term_type` must have.
class last_digits {
public:
    constexpr explicit last_digits(int value) : value_{(value + 1000) % 1000} {}
    [[nodiscard]] constexpr int value() const { return value_; }
    constexpr last_digits operator+(last_digits other) const {
        return last_digits{value_ + other.value_};
    }
    constexpr last_digits operator-(last_digits other) const {
        return last_digits{value_ - other.value_};
    }
    constexpr last_digits operator*(last_digits other) const {
        return last_digits{value_ * other.value_};
    }

private:
    int value_;
};
static_assert(cyclic.term<last_digits>(30).value() == 367);
static_assert(!hanoi::term_type<double> && !hanoi::term_type<bool>);

/// A recurrence run the slow way, in big integers.
struct slow_sequence {
    std::vector<std::int64_t> coefficients;
    std::vector<cpp_int> terms;

    cpp_int at(std::size_t n) {
        while (terms.size() <= n) {
            cpp_int next = 0;
            auto earlier = terms.rbegin();
            for (const std::int64_t factor : coefficients) { next += factor * *earlier++; }
            terms.push_back(next);
        }
        return terms[n];
    }
};

slow_sequence random_sequence(std::size_t order, samples::dice& dice) {
    const std::size_t spread = order > 8 ? 1 : 1 + dice.below(4);
    const auto small = [&] {
        return static_cast<std::int64_t>(dice.below((2 * spread) + 1)) -
               static_cast<std::int64_t>(spread);
    };
    slow_sequence made;
    for (const std::size_t zeros = dice.below(order + 1); made.terms.size() < order;) {
        made.coefficients.push_back(small());
        made.terms.emplace_back(made.terms.size() < zeros ? 0 : small());
    }
    return made;
}

/// Each term either fits `Count` and is exact, or is an error. Gives how many were errors.
template <class Count>
int check_terms_in(const linear_recurrence& found, slow_sequence& slow, std::size_t size) {
    const cpp_int lowest{std::numeric_limits<Count>::lowest()};
    const cpp_int highest{std::numeric_limits<Count>::max()};
    int overflows = 0;
    for (std::size_t n = 0; n < size; ++n) {
        if (slow.at(n) >= lowest && slow.at(n) <= highest) {
            REQUIRE(cpp_int{found.term<Count>(n)} == slow.at(n));
        } else if (++overflows <= 4) { // throwing is slow
            REQUIRE_THROWS_WITH_AS((void)found.term<Count>(n), has("overflow"), hanoi::error);
        }
    }
    return overflows;
}

/// 2^n, 2^n − 1, −2^n and −2^n − 1 stand on and just past both ends of every type.
template <class... Count>
void check_edges() {
    for (const std::int64_t sign : {1, -1}) {
        for (const std::int64_t shift : {0, -1}) {
            slow_sequence slow{{3, -2}, {sign + shift, (2 * sign) + shift}};
            const linear_recurrence rule{{3, -2}, {sign + shift, (2 * sign) + shift}};
            const std::array overflows{
                check_terms_in<Count>(rule, slow, std::numeric_limits<Count>::digits + 3)...};
            CHECK(std::count(overflows.begin(), overflows.end(), 0) == 0);
        }
    }
}

} // namespace

TEST_CASE("a random recurrence comes back, or a shorter one with the same terms") {
    samples::dice dice{1096};
    int shorter = 0;
    for (int round = 0; round < 340; ++round) {
        CAPTURE(round);
        const auto order = static_cast<std::size_t>(round % (linear_recurrence::max_order + 1));
        slow_sequence slow = random_sequence(order, dice);
        const linear_recurrence found =
            extract_recurrence([&](int n) { return slow.at(static_cast<std::size_t>(n)); },
                               static_cast<int>((2 * order) + 1 + dice.below(3)))
                .conjectured();
        REQUIRE(std::cmp_less_equal(found.order(), order));
        shorter += std::cmp_less(found.order(), order) ? 1 : 0;

        const auto table = found.terms<70, cpp_int>();
        REQUIRE(table.back() == slow.at(69));
        REQUIRE(std::equal(table.begin(), table.end(), slow.terms.begin()));
        const auto bounded = found.terms<20, std::int64_t>();
        REQUIRE(std::equal(bounded.begin(), bounded.end(), slow.terms.begin()));

        const std::size_t far = 70 + dice.below(200);
        REQUIRE(found.term<cpp_int>(far) == slow.at(far));
        const std::uint64_t wide =
            (std::uint64_t{dice.below(1U << 31U)} << 32U) + dice.below(1U << 31U);
        for (const std::uint64_t modulus :
             {std::uint64_t{1}, std::uint64_t{1'200'000'000}, std::uint64_t{1'200'000'001},
              (wide >> dice.below(63)) + 1, ~std::uint64_t{0} / 2}) {
            REQUIRE(found.term_mod(far, modulus) == ((slow.at(far) % modulus) + modulus) % modulus);
        }
        if (order <= 4) {
            check_terms_in<std::int8_t>(found, slow, 40);
            check_terms_in<std::uint16_t>(found, slow, 40);
            check_terms_in<std::int64_t>(found, slow, 70);
        }
    }
    CHECK(shorter > 20);
}

TEST_CASE("far terms hold where every residue is the largest there is") {
    // With k coefficients of -1, any k + 1 terms in a row sum to 0, so they repeat: -1, ..., -1, k.
    for (const linear_recurrence& cycle :
         {linear_recurrence{{-1, -1}, {-1, -1}}, linear_recurrence{{-1, -1, -1}, {-1, -1, -1}},
          linear_recurrence{{-1, -1, -1, -1}, {-1, -1, -1, -1}}}) {
        const auto order = static_cast<std::uint64_t>(cycle.order());
        for (const std::uint64_t modulus : {1'199'999'999U, 1'200'000'000U, 4'294'967'295U}) {
            for (std::uint64_t n = ~std::uint64_t{0} - 40; n != 0; ++n) {
                REQUIRE(cycle.term_mod(n, modulus) ==
                        (n % (order + 1) == order ? order : modulus - 1));
            }
        }
    }
}

TEST_CASE("the recurrence is the shortest") {
    // A sum of k different powers has order k and no less.
    for (int order = 1; order <= 8; ++order) {
        const auto powers = [order](int n) {
            cpp_int sum = 0;
            for (int k = 1; k <= order; ++k) {
                sum += slow_sequence{{k % 2 == 0 ? -k : k}, {1}}.at(static_cast<std::size_t>(n));
            }
            return sum;
        };
        CHECK(extract_recurrence(powers, (2 * order) + 1).order() == order);
        CHECK(extract_recurrence(powers, 20).order() == order);
        CHECK(try_extract_recurrence(powers, 2 * order).more_terms_could_help());
    }
    CHECK(extract_recurrence(std::list{7, 0, 1, 2, 4, 8, 16}) ==
          linear_recurrence{{2, 0, 0}, {7, 0, 1}});
}

TEST_CASE("terms at the edge of each integer type agree with big integers") {
    namespace wide = boost::multiprecision;
    check_edges<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t, std::uint32_t,
                std::int64_t, std::uint64_t, wide::checked_int256_t, wide::uint1024_t>();
#ifdef __SIZEOF_INT128__
    check_edges<__int128_t, __uint128_t>();
#endif
}

TEST_CASE("a term that fits is given, whatever its neighbours") {
    const linear_recurrence even_places{{0, 4}, {1, 0}}; // 1, 0, 4, 0, 16, ...
    CHECK(even_places.term<std::uint8_t>(1'000'000'000'000'000'001) == 0);
    CHECK_THROWS_WITH_AS((void)even_places.term(1'000'000'000'000'000'000), has("overflow"),
                         hanoi::error);
    const linear_recurrence rising{{2, -1}, {-1'000'000, -999'999}};
    CHECK(rising.term<std::uint8_t>(1'000'255) == 255);
    CHECK_THROWS_WITH_AS((void)rising.term(999'999), has("a signed type"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.terms<46>(), has("overflow"), hanoi::error);
}

TEST_CASE("terms and coefficients may be as large as 64 bits allow") {
    constexpr auto top = std::numeric_limits<std::uint64_t>::max();
    constexpr auto bottom = std::numeric_limits<std::int64_t>::min();
    CHECK(extract_recurrence({top, top - 1, top - 2, top - 3, top - 4}).conjectured().term(top) ==
          0);
    CHECK(extract_recurrence({bottom, bottom, bottom}).conjectured().term<std::int64_t>(9) ==
          bottom);
    CHECK(linear_recurrence{{bottom}, {1}}.coefficient(1) == bottom);
    constexpr std::int64_t huge = -4'000'000'000'000'000'000;
    CHECK(extract_recurrence({0, 0, 1, 0, 0, huge, 0}).coefficient(3) == huge);
}

TEST_CASE("the moduli are prime, and a sequence of their multiples is still found") {
    for (std::size_t k = 0; k < hanoi::detail::prime_gaps.size(); ++k) {
        const cpp_int prime = hanoi::detail::prime_field(k).modulus;
        for (const std::int64_t base : {2, 3, 5, 7}) { // Fermat's test
            CHECK(linear_recurrence{{base}, {1}}.term_mod(cpp_int{prime - 1}, prime) == 1);
        }
        const linear_recurrence found =
            extract_recurrence(std::vector<cpp_int>{prime, prime, prime});
        CHECK(found.order() == 1);
        CHECK(found.conjectured().term(5) == prime);
    }
}

TEST_CASE("a term that two of the moduli divide is not taken for zero") {
    const auto first = static_cast<std::int64_t>(hanoi::detail::prime_field(0).modulus);
    const auto second = static_cast<std::int64_t>(hanoi::detail::prime_field(1).modulus);
    const linear_recurrence product{{first}, {second}};
    CHECK(cpp_int{product.term<boost::multiprecision::uint256_t>(1)} ==
          cpp_int{cpp_int{first} * second});
    CHECK_THROWS_WITH_AS((void)product.term(1), has("overflow"), hanoi::error);
}

TEST_CASE("without a recurrence, the error says whether more terms could help") {
    const auto check_refused = [](const std::vector<cpp_int>& terms, bool more_could_help,
                                  std::string_view words) {
        const hanoi::extracted_recurrence tried = try_extract_recurrence(terms);
        CHECK_FALSE(tried);
        CHECK(tried.more_terms_could_help() == more_could_help);
        CHECK(std::string{tried.cause()} == has(more_could_help ? "could help" : "cannot help"));
        CHECK_THROWS_WITH_AS((void)tried.value(), has(tried.cause()), hanoi::error);
        CHECK_THROWS_WITH_AS((void)extract_recurrence(terms), has(words), hanoi::error);
    };
    check_refused({}, true, "expected at least 1");
    check_refused({2, 8, 26}, true, "expected at least 5");
    check_refused({1, 1, 2, 3}, true, "expected at least 5");
    check_refused({2, 3, 5, 7, 11, 13, 17, 19, 23}, true, "expected at least 11");
    check_refused({4, 6, 9}, true, "only if they break the pattern; expected at least 7");
    CHECK(extract_recurrence({4, 6, 9, 13, 19, 28, 41}).order() == 3); // OEIS A000930
    std::vector<cpp_int> halves{1 << 20};
    while (halves.size() < 16) { halves.emplace_back(halves.back() / 2); }
    check_refused(halves, true, "only fractions");
    halves.emplace_back(halves.back() / 2);
    check_refused(halves, false, "order 16 or less");
    check_refused({1, 2, cpp_int{1} << 64}, false, "does not fit 64 bits");

    // The last term is the first to differ, whether it is among those that decide or comes later.
    for (const std::size_t size : {18U, 33U, 34U, 200U}) {
        std::vector<cpp_int> ones(size, 1);
        CHECK(try_extract_recurrence(ones).value().order() == 1);
        ones.back() = 2;
        check_refused(ones, false, "order 16 or less");
    }
}

TEST_CASE("a table is exact or an error, at the edge of each type") {
    // 2^n and its neighbours, as above. Factors of 2^30 take the way for large coefficients.
    const auto check_table = []<class Count>(Count /*type*/, const slow_sequence& start) {
        constexpr std::size_t size = std::numeric_limits<Count>::digits;
        const auto check_size = [&]<std::size_t Size>(std::array<Count, Size> table) {
            slow_sequence slow = start;
            const linear_recurrence rule{slow.coefficients, slow.terms};
            slow.at(Size);
            slow.terms.resize(Size + 1);
            const auto [least, most] =
                std::minmax_element(slow.terms.begin(), slow.terms.end() - 1);
            if (*least < std::numeric_limits<Count>::lowest() ||
                *most > std::numeric_limits<Count>::max()) {
                CHECK_THROWS_WITH_AS((table = rule.terms<Size, Count>()), has("overflow"),
                                     hanoi::error);
            } else {
                table = rule.terms<Size, Count>();
                CHECK(std::equal(table.begin(), table.end(), slow.terms.begin()));
            }
        };
        check_size(std::array<Count, 1>{});
        check_size(std::array<Count, size>{});
        check_size(std::array<Count, size + 1>{});
        check_size(std::array<Count, size + 2>{});
    };
    constexpr std::int64_t large = 1 << 30;
    for (const int sign : {1, -1}) {
        for (const int shift : {0, -1}) {
            for (const slow_sequence& start :
                 {slow_sequence{{3, -2}, {sign + shift, (2 * sign) + shift}},
                  slow_sequence{{large + 2, -2 * large}, {sign, 2 * sign}}}) {
                check_table(std::int8_t{}, start);
                check_table(std::uint32_t{}, start);
                check_table(std::int64_t{}, start);
                check_table(std::uint64_t{}, start);
            }
        }
    }
}

TEST_CASE("a recurrence can be made from two ranges") {
    const std::vector<cpp_int> lucas{2, 1}; // OEIS A000032
    CHECK(linear_recurrence{std::array{1, 1}, lucas}.term(10) == 123);
    CHECK(linear_recurrence{{1, 1}, std::list{1, 3}, {.first_index = 1}}.term(10) == 123);
    CHECK(linear_recurrence{{1, 1}, {1, 3}, {.first_index = 1}} !=
          linear_recurrence{{1, 1}, {1, 3}});
    const std::vector<int> many(17, 1);
    CHECK_THROWS_WITH_AS(linear_recurrence(many, many), has("up to 16"), hanoi::error);
    CHECK_THROWS_WITH_AS(linear_recurrence(std::array{1ULL << 63U}, {1}), has("a coefficient"),
                         hanoi::error);
    CHECK_THROWS_WITH_AS(linear_recurrence({1}, std::vector<cpp_int>{cpp_int{1} << 64}),
                         has("64 bits"), hanoi::error);
    CHECK_THROWS_WITH_AS(linear_recurrence({1}, {1}, {.first_index = -1}), has("first index"),
                         hanoi::error);
}

TEST_CASE("a bad argument to a recurrence is an error") {
    CHECK_THROWS_WITH_AS((void)cyclic.term(-1), has("no such term"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.term_mod(-1, 7), has("no such term"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.term_mod(1, 0), has("not a modulus"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.term_mod(1, -7), has("not a modulus"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.term_mod(1, 1ULL << 63U), has("not a modulus"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.coefficient(0), has("expected 1 to 3"), hanoi::error);
    CHECK_THROWS_WITH_AS((void)cyclic.coefficient(4), has("expected 1 to 3"), hanoi::error);
    CHECK_THROWS_WITH_AS(linear_recurrence({1, 1}, {0}), has("as many first terms"), hanoi::error);
}
