#pragma once

#include <string>
#include <string_view>

namespace app::cli {

/// Whether a file's name ends so, in either case.
bool has_ending(const std::string& name, std::string_view ending);

/// Makes `bytes` the content of a file, which keeps its links, owner and permissions. A file that
/// has content is replaced only if its own name, behind any symbolic link, has this ending. A
/// device, a pipe or an open descriptor is simply written to.
///
/// On failure it puts the old content back, and throws. If even that fails, the error says so. A
/// crash can still leave a mixture of the two.
void write_file(const std::string& name, std::string_view bytes, std::string_view ending);

} // namespace app::cli
