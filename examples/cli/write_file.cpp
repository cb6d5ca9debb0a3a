#include "write_file.hpp"

#include "../common/output.hpp"

#include <hanoi/text/spelling.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <system_error>

namespace cli {
namespace {

namespace fs = std::filesystem;

template <class Result>
Result checked(Result result) {
    if (result < 0) { throw std::system_error{errno, std::generic_category()}; }
    return result;
}

class open_file {
public:
    explicit open_file(const fs::path& file)
        : descriptor_{checked(::open(file.c_str(), O_WRONLY | O_CREAT, 0666))} {}
    open_file(const open_file&) = delete;
    open_file& operator=(const open_file&) = delete;
    ~open_file() { ::close(descriptor_); }

    void write(std::string_view bytes) const { io::write_all(descriptor_, bytes); }

    /// It waits for the disk, so that a delayed failure shows now.
    void write_at(std::size_t offset, std::string_view bytes) const {
        checked(::lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET));
        write(bytes);
        checked(::fsync(descriptor_));
    }

private:
    int descriptor_;
};

/// Whether it is such as /dev/fd/1. To open that anew would lose the descriptor's place and mode.
bool names_descriptor(const fs::path& file) {
    std::error_code no_such_folder;
    return fs::equivalent(fs::absolute(file).parent_path(), "/dev/fd", no_such_folder) &&
           fs::exists(file) && !fs::is_directory(file);
}

/// Where symbolic links lead, even if nothing is there yet.
fs::path follow_links(fs::path file) {
    // `status` throws for a loop of links.
    while (fs::status_known(fs::status(file)) && !names_descriptor(file) && fs::is_symlink(file)) {
        file = file.parent_path() / fs::read_symlink(file);
    }
    return file;
}

/// Writes the end first, so that a full disk or a size limit shows before any old byte is lost.
void write_in_place(const fs::path& file, std::string_view bytes) {
    const bool is_new = !fs::exists(file);
    const open_file target{file};
    if (!fs::is_regular_file(file)) { // such as a pipe, which has no places
        target.write(bytes);
        return;
    }
    const std::uintmax_t old_size = fs::file_size(file);
    const auto split = static_cast<std::size_t>(
        std::min<std::uintmax_t>(old_size, bytes.empty() ? 0 : bytes.size() - 1));
    try {
        target.write_at(split, bytes.substr(split));
    } catch (...) {
        fs::resize_file(file, old_size);
        if (is_new) { fs::remove(file); }
        throw;
    }
    fs::resize_file(file, bytes.size());
    target.write_at(0, bytes.substr(0, split));
}

} // namespace

void write_file(const std::string& name, std::string_view bytes) {
    std::signal(SIGXFSZ, SIG_IGN); // a size limit must be an error that we can clean up after
    try {
        const fs::path file = follow_links(name);
        if (names_descriptor(file)) {
            io::write_all(std::stoi(file.filename()), bytes);
        } else {
            write_in_place(file, bytes);
        }
    } catch (const std::system_error& failure) {
        throw std::runtime_error{"cannot write " + hanoi::text::printable(name) + ": " +
                                 failure.code().message()};
    }
}

} // namespace cli
