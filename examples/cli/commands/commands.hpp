#pragma once

#include "../../shared/arguments.hpp"
#include "../../shared/io/output.hpp"

#include <cstdint>

namespace app::cli {

enum class status : std::uint8_t { yes = 0, no = 1, bad_input = 2 };

// A command throws for bad input, and then has written nothing.
status count(const arguments& given, io::output& out);
status moves(const arguments& given, io::output& out);
status at(const arguments& given, io::output& out);
status time(const arguments& given, io::output& out);
status explain(const arguments& given, io::output& out);
status table(const arguments& given, io::output& out);
status check(const arguments& given, io::output& out);
status batch(const arguments& given, io::output& out);
status tasks(const arguments& given, io::output& out);
status play(const arguments& given, io::output& out);
status show(const arguments& given, io::output& out);
status draw(const arguments& given, io::output& out);

} // namespace app::cli
