#include "tools/maplint/inputs.h"

#include "liblint/release/package.h"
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
    return preference_of(name) < forms_by_preference.size();
}

std::vector<FolderEntry> sorted_entries(const fs::path& folder) {
    std::vector<FolderEntry> entries = FolderContent(folder).list("");
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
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
    std::vector<fs::path> maps;
    maps.reserve(best.size());
    for (auto& [name, path] : best) {
        maps.push_back(std::move(path));
    }
    return maps;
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

std::optional<fs::path> newest_form(const fs::path& stem) {
    std::optional<fs::path> newest;
    std::error_code failure;
    for (const std::string_view extension : forms_by_preference) {
        const bool is_exported = extension == "bsp" || extension == "map";
        if (newest && !is_exported) {
            break;
        }
        const auto form =
            find_in_folder(stem.parent_path(), to_utf8(stem.filename()) + "." + std::string(extension));
        if (form &&
            (!newest || fs::last_write_time(*form, failure) > fs::last_write_time(*newest, failure))) {
            newest = form;
        }
    }
    return newest;
}

/// The Windows shell leaves wildcards to the program.
std::vector<fs::path> matches_of(const fs::path& pattern) {
    std::vector<fs::path> matches{pattern.root_path()};
    for (const fs::path& part : pattern.relative_path()) {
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
        } else if (const std::string name = to_utf8(match);
                   (is_map_name(name) || is_archive_name(name)) && fs::exists(match, failure)) {
            files.push_back(match);
        }
    }
    return files;
}

} // namespace

std::vector<fs::path> expand_input(const std::string& argument) {
    const fs::path path = to_path(argument);
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (fs::exists(status) && !fs::is_directory(status)) {
        return {path};
    }
    if (const std::optional<fs::path> form =
            path.has_filename() && !is_one_of(to_utf8(path.filename()), {".", ".."}) ? newest_form(path)
                                                                                     : std::nullopt) {
        return {*form};
    }
    const bool is_pattern = !fs::exists(status) && argument.find_first_of("*?") != std::string::npos;
    std::vector<fs::path> files = is_pattern ? expand_wildcards(path) : std::vector<fs::path>{};
    if (fs::is_directory(status)) {
        files = maps_in(path);
    }
    if (files.empty()) {
        const std::string_view absence = is_pattern ? "no map matches" : "no such file or folder";
        throw FileError(argument, fs::is_directory(status) ? "there is no map in this folder or in its maps/"
                                                           : absence);
    }
    return files;
}

} // namespace maplint
