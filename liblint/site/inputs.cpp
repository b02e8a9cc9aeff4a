#include "liblint/site/inputs.h"

#include "liblint/site/archive.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/folder_content.h"

#include <algorithm>
#include <map>

namespace maplint {
namespace {

constexpr std::array<std::string_view, 5> forms_by_preference{"bsp", "map", "jmf", "rmf", "ent"};

std::size_t preference_of(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(forms_by_preference, lower(extension_of(name))) -
                                    forms_by_preference.begin());
}

bool is_map_name(std::string_view name) {
    return preference_of(name) < forms_by_preference.size() && !is_mac_companion(name);
}

std::vector<FolderEntry> sorted_entries(const fs::path& folder) {
    return FolderContent(folder).list("");
}

/// One form of each map.
std::vector<fs::path> best_forms(const std::vector<fs::path>& files) {
    std::map<std::string, fs::path> best;
    for (const fs::path& file : files) {
        const std::string name = to_utf8(file.filename());
        fs::path& known = best[std::string(without_extension(name))];
        if (known.empty() || preference_of(name) < preference_of(to_utf8(known.filename()))) {
            known = file;
        }
    }
    return values_of(std::move(best));
}

std::vector<fs::path> maps_in(const fs::path& folder) {
    std::vector<fs::path> files;
    for (const fs::path& searched : {find_in_folder(folder, "maps").value_or(folder / "maps"), folder}) {
        for (const FolderEntry& entry : sorted_entries(searched)) {
            if (!entry.is_folder && is_map_name(entry.name)) {
                files.push_back(normal_path(searched / to_path(entry.name)));
            }
        }
    }
    return best_forms(files);
}

bool has_a_form(const fs::path& stem) {
    return std::ranges::any_of(forms_by_preference, [&](std::string_view extension) {
        return find_in_folder(stem.parent_path(), to_utf8(stem.filename()) + "." + std::string(extension))
            .has_value();
    });
}

/// The Windows shell leaves wildcards to the program.
std::vector<fs::path> matches_of(const fs::path& pattern) {
    const std::string text = to_utf8(pattern);
    const std::size_t fixed = text.rfind('/', text.find_first_of("*?")) + 1;
    std::vector<fs::path> matches{to_path(text.substr(0, fixed))};
    for (const fs::path& part : to_path(text.substr(fixed))) {
        const std::string name = to_utf8(part);
        std::vector<fs::path> longer;
        for (const fs::path& folder : matches) {
            if (name.find_first_of("*?") == std::string::npos) {
                longer.push_back(folder / part);
                continue;
            }
            for (const FolderEntry& entry : sorted_entries(folder)) {
                if (matches_wildcard(name, entry.name)) {
                    longer.push_back(folder / to_path(entry.name));
                }
            }
        }
        matches = std::move(longer);
    }
    return matches;
}

std::vector<fs::path> expand_wildcards(const fs::path& pattern) {
    std::vector<fs::path> files;
    std::error_code failure;
    for (const fs::path& match : matches_of(pattern)) {
        if (fs::is_directory(match, failure)) {
            std::ranges::move(maps_in(match), std::back_inserter(files));
        } else if (const std::string name = to_utf8(match); (is_map_name(name) || is_archive_name(name)) &&
                                                            !is_mac_companion(name) &&
                                                            fs::exists(match, failure)) {
            files.push_back(match);
        }
    }
    return files;
}

} // namespace

bool looks_like_a_path(const std::string& argument) {
    std::error_code failure;
    return !argument.starts_with('-') &&
           (argument.find_first_of("./\\*?") != std::string::npos || fs::exists(to_path(argument), failure) ||
            has_a_form(to_path(argument)));
}

std::vector<Input> expand_input(const std::string& argument) {
    std::error_code failure;
    // A line that was written for Windows.
    const bool is_as_written = !contains(argument, "\\") || fs::exists(to_path(argument), failure);
    const fs::path path = to_path(is_as_written ? argument : replace_all(argument, "\\", "/"));
    const std::string name = to_utf8(path.filename());
    const fs::file_status status = fs::status(path, failure);
    if (contains(name, "\\")) {
        throw FileError(argument, "its name has a backslash, as when an archive from Windows is unpacked "
                                  "wrongly; make that part a folder");
    }
    if (fs::exists(status) && !fs::is_directory(status)) {
        return {{path}};
    }
    const bool is_pattern = !fs::exists(status) && to_utf8(path).find_first_of("*?") != std::string::npos;
    const bool may_be_in_a_root = !fs::exists(status) && !is_map_name(name) && !is_archive_name(name) &&
                                  fs::is_directory(path.parent_path() / ".", failure);
    if (!is_pattern && !is_one_of(name, {"", ".", ".."}) && (may_be_in_a_root || has_a_form(path))) {
        return {{path, true}};
    }
    if (const fs::path stem = fs::path(path).replace_extension();
        !is_pattern && !fs::exists(status) && is_compiled_map(name) && has_a_form(stem)) {
        return {{stem, true, true}};
    }
    std::vector<fs::path> files = is_pattern ? expand_wildcards(path) : std::vector<fs::path>{};
    if (fs::is_directory(status)) {
        files = maps_in(path);
    }
    if (files.empty()) {
        const std::string_view absence = is_pattern ? "no map matches" : "no such file or folder";
        throw FileError(argument, fs::is_directory(status) ? "there is no map in this folder or in its maps/"
                                                           : absence);
    }
    return collect(files, [](const fs::path& file) { return Input{file}; });
}

} // namespace maplint
