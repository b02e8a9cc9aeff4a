#include "liblint/site/paths.h"
#include "libmap/content/asset_path.h"

namespace maplint {

const Resolved& Paths::resolved(std::string_view base, std::string_view value, Writer writer) const {
    std::string key;
    key.reserve(base.size() + value.size() + 2);
    key.append(1, static_cast<char>(writer)).append(base).append(1, '\0').append(value);
    return paths_.get(key, [&] { return resolve(layout_, base, value, writer); });
}

const Tree& Paths::own_tree() const {
    return tree_.get([this] { return layout_.search.own->tree_under(""); });
}

std::optional<std::string> Paths::other_name_of(const File& res) const {
    const auto identity = [](const File& file) {
        return file.root->folder() ? identity_of(to_path(file.display())) : std::nullopt;
    };
    const auto& names_by_file = res_names_.get([&] {
        std::map<FileIdentity, std::set<std::string>> names;
        std::vector<const File*> in_maps =
            layout_.beside != nullptr ? layout_.beside->files_in("") : std::vector<const File*>{};
        for (const Root* root : layout_.search.roots) {
            std::ranges::copy(root->files_in("maps/"), std::back_inserter(in_maps));
        }
        for (const File* file : in_maps) {
            if (const auto same = iends_with(file->path, ".res") ? identity(*file) : std::nullopt) {
                names[*same].emplace(file_name_of(file->path));
            }
        }
        return names;
    });
    if (const auto own = identity(res); own && names_by_file.contains(*own)) {
        for (const std::string& name : names_by_file.at(*own)) {
            if (!iequals(name, file_name_of(res.path))) {
                return name;
            }
        }
    }
    return std::nullopt;
}

const Tree& Paths::matches_of(const std::string& wildcard) const {
    return matches_.get(wildcard, [&] {
        const std::string_view start = before(wildcard, "*");
        Tree matches;
        for (const Root* root : layout_.search.roots) {
            if (!layout_.search.may_use_all(root)) {
                continue;
            }
            const Tree tree = root->tree_under(folder_of(start));
            std::ranges::copy_if(tree.files, std::back_inserter(matches.files), [&](const File* file) {
                const Located located =
                    matches_wildcard(wildcard, file->path) ? layout_.search.locate(file->path) : Located{};
                return located.status == FileStatus::found && located.file == file &&
                       !is_mac_companion(file->path);
            });
            std::ranges::copy_if(tree.access_faults, std::back_inserter(matches.access_faults),
                                 [&](const AccessFault* access_fault) {
                                     return access_fault->is_folder()
                                                ? istarts_with(access_fault->path, start) ||
                                                      istarts_with(start, access_fault->path)
                                                : matches_wildcard(wildcard, access_fault->path);
                                 });
        }
        return matches;
    });
}

} // namespace maplint
