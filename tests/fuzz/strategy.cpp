#include "../support/readings.hpp"
#include "require.hpp"

#include <hanoi/strategy.hpp>

void fuzz(std::string_view input) {
    const hanoi::parsed_strategy parsed = hanoi::try_parse_strategy(input);
    try {
        const hanoi::strategy order{input};
        require(parsed && parsed.value() == order, "both ways to parse accept the same");

        const std::string clean = hanoi::text::to_string(order);
        require(hanoi::strategy{clean} == order, "a strategy survives a round trip");

        // Only a file can be binary, and only there does Ctrl-Z mean something.
        const std::string as_case = readings::of_cases(std::string{"1 "}.append(input));
        require(as_case == "1 " + clean + '\n' || as_case.find("binary") != std::string::npos ||
                    as_case.find("Ctrl-Z") != std::string::npos,
                "a case takes every spelling of a strategy");
    } catch (const hanoi::error& mistake) {
        require(parsed.cause() == mistake.what(), "both ways to parse give the same words");
        require_printable(mistake.what());
    }
}
