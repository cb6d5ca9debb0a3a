#pragma once

#include "choice.hpp"
#include "commands.hpp"

#include <hanoi/text/notation.hpp>

namespace cli {

/// What `--first-peg`, `--first-disk` and `--peg-names` say of a list.
inline hanoi::text::notation notation_of(const arguments& given) {
    using hanoi::text::first_disk;
    using hanoi::text::first_peg;
    hanoi::text::notation known;
    if (given.first_peg) {
        known.first_peg = choose<first_peg>("--first-peg", *given.first_peg,
                                            {{"0", first_peg::zero}, {"1", first_peg::one}});
    }
    if (given.first_disk) {
        known.first_disk = choose<first_disk>("--first-disk", *given.first_disk,
                                              {{"0", first_disk::zero}, {"1", first_disk::one}});
    }
    if (given.peg_names) { known.peg_names = hanoi::text::parse_peg_names(*given.peg_names); }
    return known;
}

} // namespace cli
