#include "write_file.hpp"

#include "../common/output.hpp"

#include <hanoi/text/spelling.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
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
    explicit open_file(int descriptor) : descriptor_{checked(descriptor)} {}
    open_file(const open_file&) = delete;
    open_file& operator=(const open_file&) = delete;
    ~open_file() { ::close(descriptor_); }

    void write(std::string_view bytes) const { io::write_all(descriptor_, bytes); }

    void write_at(std::size_t offset, std::string_view bytes) const {
        checked(::lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET));
        write(bytes);
    }

    void resize(off_t size) const { checked(::ftruncate(descriptor_, size)); }

    /// Waits for the disk, so that a delayed failure shows now.
    void sync() const { checked(::fsync(descriptor_)); }

private:
    int descriptor_;
};

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// Whether it is such as /dev/fd/1. To open that anew would lose the descriptor's place and mode.
bool names_descriptor(const fs::path& file) {
    std::error_code no_such_folder;
    return fs::equivalent(folder_of(file), "/dev/fd", no_such_folder) && fs::exists(file) &&
           !fs::is_directory(file);
}

/// Where symbolic links lead, even if nothing is there yet.
fs::path follow_links(fs::path file) {
    // `status` throws for a loop of links.
    while (fs::status_known(fs::status(file)) && !names_descriptor(file) && fs::is_symlink(file)) {
        file = file.parent_path() / fs::read_symlink(file);
    }
    return file;
}

mode_t mode_of_new_file() {
    const mode_t mask = ::umask(0);
    ::umask(mask);
    return 0666 & ~mask;
}

/// Whether a new file of ours could take its place with nothing lost.
bool is_replaceable(const fs::path& file, const struct stat& old) {
#ifdef __linux__
    if (::listxattr(file.c_str(), nullptr, 0) > 0) { return false; } // such as an access list
#endif
    return old.st_nlink == 1 && old.st_uid == ::geteuid() && old.st_gid == ::getegid() &&
           ::access(folder_of(file).c_str(), W_OK) == 0;
}

void write_beside_and_rename(const fs::path& file, mode_t mode, std::string_view bytes) {
    std::string name = file.parent_path() / ".hanoi-XXXXXX";
    const open_file temporary{::mkstemp(name.data())};
    try {
        temporary.write(bytes);
        checked(::chmod(name.c_str(), mode));
        temporary.sync();
        fs::rename(name, file);
    } catch (...) {
        ::unlink(name.c_str());
        throw;
    }
}

/// Writes the end first, so that a full disk or a size limit shows before any old byte is lost.
void write_in_place(const fs::path& file, off_t old_size, std::string_view bytes) {
    const open_file target{::open(file.c_str(), O_WRONLY)};
    const auto new_size = static_cast<off_t>(bytes.size());
    const auto split =
        static_cast<std::size_t>(std::min(old_size, std::max<off_t>(new_size - 1, 0)));
    try {
        target.write_at(split, bytes.substr(split));
    } catch (...) {
        target.resize(old_size);
        throw;
    }
    target.write_at(0, bytes.substr(0, split));
    target.resize(new_size);
    target.sync();
}

void write_to(const fs::path& file, std::string_view bytes) {
    struct stat old{};
    if (names_descriptor(file)) {
        io::write_all(std::stoi(file.filename()), bytes);
    } else if (::stat(file.c_str(), &old) != 0) {
        write_beside_and_rename(file, mode_of_new_file(), bytes);
    } else if (!S_ISREG(old.st_mode)) {
        open_file{::open(file.c_str(), O_WRONLY)}.write(bytes);
    } else if (is_replaceable(file, old)) {
        checked(::access(file.c_str(), W_OK));
        write_beside_and_rename(file, old.st_mode & 07777, bytes);
    } else {
        write_in_place(file, old.st_size, bytes);
    }
}

} // namespace

void write_file(const std::string& name, std::string_view bytes) {
    std::signal(SIGXFSZ, SIG_IGN); // a size limit must be an error that we can clean up after
    try {
        write_to(follow_links(name), bytes);
    } catch (const std::system_error& failure) {
        throw std::runtime_error{"cannot write " + hanoi::text::printable(name) + ": " +
                                 failure.code().message()};
    }
}

} // namespace cli
