#include "../support/readings.hpp"
#include "require.hpp"

void fuzz(std::string_view input) {
    const std::string tolerant = readings::of_cases(input, 1);
    require(readings::of_cases(input) == tolerant, "the fast path agrees with the tolerant reader");
    require(readings::of_cases(input, 24 + (input.size() % 17)) == tolerant,
            "a case may straddle two reads");

    const std::size_t cases_end = tolerant.rfind('\n') + 1; // 0 if there is none
    const std::string cases = tolerant.substr(0, cases_end);
    require(cases.empty() || readings::of_cases(cases) == cases,
            "what was read, written cleanly, reads the same");
    require_printable(tolerant.substr(cases_end));
}
