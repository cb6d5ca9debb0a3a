#include "write_file.hpp"

#include "../../shared/io/output.hpp"

#include <hanoi/text/spelling.hpp>

#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace app::cli {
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

/// Whether the name stands for an open descriptor, as /dev/fd/1 does. Opening it anew would lose
/// the descriptor's place and mode.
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

std::string first_bytes_of(const fs::path& file, std::size_t size) {
    std::string bytes(size, '\0');
    if (size > 0 && !std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        throw std::system_error{errno, std::generic_category()};
    }
    return bytes;
}

/// Undoes a write that failed. False if the file is still not as it was.
bool put_back(const fs::path& file, std::string_view old_start, std::uintmax_t old_size) {
    std::error_code not_resized;
    fs::resize_file(file, old_size, not_resized);
    // This may fail at the same byte as the write did, and still have mended all before it.
    std::fstream{file, std::ios::in | std::ios::out | std::ios::binary} << old_start;
    return !not_resized && first_bytes_of(file, old_start.size()) == old_start;
}

/// Writes the end first, so that a full disk usually shows before any old byte is touched.
void write_in_place(const fs::path& file, std::string_view bytes) {
    const bool is_new = !fs::exists(file);
    const open_file target{file};
    if (!fs::is_regular_file(file)) { // such as a pipe, which has no places
        target.write(bytes);
        return;
    }
    const std::uintmax_t old_size = fs::file_size(file);
    const auto overlap = static_cast<std::size_t>(std::min<std::uintmax_t>(old_size, bytes.size()));
    const std::string old_start = first_bytes_of(file, overlap);
    try {
        target.write_at(overlap, bytes.substr(overlap));
        target.write_at(0, bytes.substr(0, overlap));
        fs::resize_file(file, bytes.size());
    } catch (const std::system_error& failure) {
        if (is_new) {
            fs::remove(file);
        } else if (!put_back(file, old_start, old_size)) {
            throw std::runtime_error{failure.code().message() + ", and its old content is damaged"};
        }
        throw;
    }
}

/// A slip of the hand must not cost somebody their notes.
void check_replaceable(const fs::path& file, std::string_view ending) {
    if (fs::is_regular_file(file) && !fs::is_empty(file) && !has_ending(file, ending)) {
        throw std::runtime_error{
            "it holds other content; expected a new file, or one whose name ends in " +
            std::string{ending}};
    }
}

} // namespace

bool has_ending(const std::string& name, std::string_view ending) {
    return name.size() >= ending.size() &&
           ::strncasecmp(&name[name.size() - ending.size()], ending.data(), ending.size()) == 0;
}

void write_file(const std::string& name, std::string_view bytes, std::string_view ending) {
    const std::string refusal = "cannot write " + hanoi::text::printable(name) + ": ";
    try {
        const fs::path file = follow_links(name);
        if (names_descriptor(file)) {
            io::write_all(std::stoi(file.filename()), bytes);
        } else {
            check_replaceable(file, ending);
            write_in_place(file, bytes);
        }
    } catch (const std::system_error& failure) {
        throw std::runtime_error{refusal + failure.code().message()};
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error{refusal + failure.what()};
    }
}

} // namespace app::cli
