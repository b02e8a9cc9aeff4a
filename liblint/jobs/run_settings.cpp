#include "liblint/jobs/run_settings.h"
#include "liblint/rules/all_rules.h"
#include "liblint/site/install/game_finder.h"
#include "liblint/site/install/game_folder.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::set<const Rule*> rules_named(const std::vector<std::string>& names) {
    std::set<const Rule*> rules;
    for (const std::string& name : names) {
        const Rule* rule = all_rules().find(name);
        if (rule == nullptr) {
            throw UsageError(all_rules().no_such_rule(name));
        }
        rules.insert(rule);
    }
    return rules;
}

} // namespace

RunSettings::RunSettings(const Request& request, const std::optional<fs::path>& path,
                         const Baseline* baseline)
    : content_paths(request.content_paths), policy{.notes = request.notes,
                                                   .selected = rules_named(request.select),
                                                   .ignored = rules_named(request.ignore),
                                                   .baseline = baseline,
                                                   .writes_baseline = !request.write_baseline.empty(),
                                                   .rules = &all_rules()} {
    if (!path) {
        return;
    }
    file = read_settings_file(read_plain_text(*open_file(*path), limits::list_file), path->parent_path(),
                              all_rules());
    if (content_paths.mod.empty() && is_mod_closed(file.content_paths, path->parent_path(), {})) {
        throw FileError(to_utf8(*path), fmt::format("the mod {} has no {}; if it is yours, pass --mod",
                                                    file.content_paths.mod, game_description_file));
    }
    // Flags win over the file, but --fgd adds to its list.
    const ContentPaths& stored = file.content_paths;
    for (const auto path_of :
         {&ContentPaths::game_folder, &ContentPaths::stock, &ContentPaths::script_api, &ContentPaths::mod}) {
        content_paths.*path_of = (content_paths.*path_of).empty() ? stored.*path_of : content_paths.*path_of;
    }
    if (content_paths.roots.empty()) {
        take_roots_of_file(*path);
    }
    content_paths.fgds.insert(content_paths.fgds.begin(), stored.fgds.begin(), stored.fgds.end());
    content_paths.only_settings_follow_links = stored.follows_links && !content_paths.follows_links;
    content_paths.follows_links |= stored.follows_links;
    for (const auto& [rule, severity] : file.severities) {
        if (severity) {
            policy.severities[rule] = *severity;
        } else if (!policy.selected.contains(rule)) {
            policy.off.insert(rule);
        }
    }
    for (const Ignore& ignore : file.ignores) {
        policy.ignores.push_back(&ignore);
    }
}

void RunSettings::take_roots_of_file(const fs::path& path) {
    const fs::path folder = path.parent_path();
    const FolderListings listings;
    for (const std::string& root : file.content_paths.roots) {
        if (const std::string_view why = why_root_is_closed(to_path(root), folder, listings); !why.empty()) {
            remarks.push_back(
                fmt::format("{}: the root {} is not used, since {}; if it is yours, pass --root",
                            to_utf8(path), root, why));
            continue;
        }
        content_paths.roots.push_back(root);
        if (!path_under(real_path(absolute_path(folder)), real_path(absolute_path(to_path(root))))) {
            content_paths.far_roots.push_back(root);
        }
    }
}

std::optional<fs::path> settings_file_above(const fs::path& folder) {
    for (const fs::path& above : folders_upwards(folder)) {
        if (std::error_code failure; fs::exists(above / settings_file_name, failure)) {
            return above / settings_file_name;
        }
    }
    return std::nullopt;
}

} // namespace maplint
