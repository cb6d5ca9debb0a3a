#pragma once

#include <string>
#include <string_view>

namespace cli {

/// Makes `bytes` the content of a file, which keeps its links, owner and permissions. On failure it
/// throws, and the file is as it was. A device, a pipe or an open descriptor is simply written to.
void write_file(const std::string& name, std::string_view bytes);

} // namespace cli
