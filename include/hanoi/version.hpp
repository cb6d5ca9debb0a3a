#pragma once

#include <string_view>

namespace hanoi {

/// The release, as major.minor.patch. The build reads it from this line.
inline constexpr std::string_view version = "2.1.0";

} // namespace hanoi
