#include "../commands.hpp"
#include "../puzzle.hpp"

cli::status cli::count(const arguments& given, io::output& out) {
    out.write(puzzle_of(given).route.length().str() + '\n');
    return status::yes;
}
