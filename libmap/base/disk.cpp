#include "libmap/base/disk.h"

#include "libmap/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

namespace maplint {
namespace {

/// Set before any thread starts, and cleared after all have ended.
ReadWatch* active_watch = nullptr;

/// The "//server/share" that a network path starts with, or nothing.
std::string_view share_of(std::string_view path) {
    if (!is_windows || !path.starts_with("//")) {
        return {};
    }
    const std::size_t after_server = path.find('/', 2);
    return path.substr(0, after_server == std::string_view::npos ? after_server
                                                                 : path.find('/', after_server + 1));
}

} // namespace

fs::path to_path(std::string_view utf8) {
    std::string text(utf8);
    // The standard library does not understand the forms \\?\C:\maps and \\?\UNC\server\share.
    if (const std::string start = is_windows ? replace_all(utf8.substr(0, 8), "\\", "/") : "";
        start.starts_with("//?/")) {
        text.erase(iequals(start, "//?/UNC/") ? 2 : 0, iequals(start, "//?/UNC/") ? 6 : 4);
    }
#ifdef _WIN32
    return {std::u8string(text.begin(), text.end())};
#else
    return {std::move(text)};
#endif
}

std::string to_utf8(const fs::path& path) {
#ifdef _WIN32
    // Not generic_u8string(): with mingw that folds the two slashes of a network path.
    const std::u8string native = path.u8string();
    return replace_all(std::string(native.begin(), native.end()), "\\", "/");
#else
    return path.native();
#endif
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

ReadWatch::ReadWatch(const fs::path& path) : identity_(path.empty() ? std::nullopt : identity_of(path)) {
    active_watch = identity_ ? this : nullptr;
}

ReadWatch::~ReadWatch() {
    active_watch = nullptr;
}

std::unique_ptr<FileReader> open_file(const fs::path& path, std::string name) {
    if (active_watch != nullptr && identity_of(path) == active_watch->identity_) {
        active_watch->was_read_ = true;
    }
    return open_reader(path, std::move(name));
}

std::shared_ptr<const Source> read_plain_text(const FileReader& file, const Limit& limit) {
    auto source = file.read_all(limit);
    if (const auto encoding = foreign_encoding(source->text())) {
        throw FileError(file.name(),
                        fmt::format("it is saved as {}; save it as plain UTF-8 text", *encoding));
    }
    return source;
}

fs::path normal_path(const fs::path& path) {
    const std::string text = is_windows ? to_utf8(path) : "";
    const std::string_view share = share_of(text);
    if (share.empty()) {
        return path.lexically_normal();
    }
    return to_path(std::string(share) + to_utf8(to_path(text.substr(share.size())).lexically_normal()));
}

fs::path absolute_path(const fs::path& path) {
    const bool is_on_a_share = is_windows && !share_of(to_utf8(path)).empty();
    const fs::path from_here = path.empty() ? "." : path;
    const fs::path whole = normal_path(is_on_a_share ? path : fs::absolute(from_here));
    return whole.has_filename() ? whole : whole.parent_path();
}

std::optional<fs::path> path_under(const fs::path& folder, const fs::path& path) {
    const fs::path rest = absolute_path(path).lexically_relative(absolute_path(folder));
    return rest.empty() || *rest.begin() == ".." ? std::nullopt : std::optional(rest);
}

bool is_top_of_drive(const fs::path& absolute) {
    const std::string text = to_utf8(absolute);
    return !absolute.has_relative_path() || share_of(text) == text;
}

} // namespace maplint
