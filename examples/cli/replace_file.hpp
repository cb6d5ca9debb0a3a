#pragma once

#include <string>
#include <string_view>

namespace cli {

/// Makes `bytes` the content of a file, all or nothing: on failure it throws, and the file is as it
/// was.
void replace_file(const std::string& name, std::string_view bytes);

} // namespace cli
