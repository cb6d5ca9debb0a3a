#include "replace_file.hpp"

#include "../common/output.hpp"

#include <hanoi/text/spelling.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <system_error>

namespace cli {
namespace {

namespace fs = std::filesystem;

int checked(int result) {
    if (result < 0) { throw std::system_error{errno, std::generic_category()}; }
    return result;
}

void write_and_close(int descriptor, std::string_view bytes) {
    try {
        io::write_all(descriptor, bytes);
    } catch (...) {
        ::close(descriptor);
        throw;
    }
    checked(::close(descriptor));
}

fs::perms permissions_of_new_file() {
    const mode_t mask = ::umask(0);
    ::umask(mask);
    return static_cast<fs::perms>(0666 & ~mask);
}

void write_beside_and_rename(const fs::path& target, fs::perms permissions,
                             std::string_view bytes) {
    std::signal(SIGXFSZ, SIG_IGN); // a size limit must be an error that we can clean up after
    std::string temporary = target.parent_path() / ".hanoi-XXXXXX";
    const int descriptor = checked(::mkstemp(temporary.data()));
    try {
        write_and_close(descriptor, bytes);
        fs::permissions(temporary, permissions);
        fs::rename(temporary, target);
    } catch (...) {
        ::unlink(temporary.c_str());
        throw;
    }
}

} // namespace

void replace_file(const std::string& name, std::string_view bytes) {
    try {
        const fs::file_status existing = fs::status(name);
        if (!exists(existing)) {
            write_beside_and_rename(name, permissions_of_new_file(), bytes);
        } else if (is_regular_file(existing)) {
            checked(::access(name.c_str(), W_OK));
            write_beside_and_rename(fs::canonical(name), existing.permissions(), bytes);
        } else { // a device or a pipe must stay what it is
            write_and_close(checked(::open(name.c_str(), O_WRONLY)), bytes);
        }
    } catch (const std::system_error& failure) {
        throw std::runtime_error{"cannot write " + hanoi::text::printable(name) + ": " +
                                 failure.code().message()};
    }
}

} // namespace cli
