#pragma once

#include "liblint/findings/policy.h"
#include "liblint/site/layout.h"

#include <deque>

namespace maplint {

constexpr std::string_view settings_file_name = "maplint.toml";

/// A maplint.toml.
struct SettingsFile {
    std::shared_ptr<const Source> source;
    ContentPaths content_paths;
    std::map<const Rule*, std::optional<Severity>> severities; ///< None for "off".
    std::deque<Ignore> ignores;
    std::vector<std::pair<std::string, std::vector<std::string>>> files_by_map_pattern;

    std::vector<std::string> extra_files_of(std::string_view map_name) const;
};

/// Relative paths in it start at `folder`. Throws FileError, with the line.
SettingsFile read_settings_file(std::shared_ptr<const Source> source, const fs::path& folder,
                                const RuleList& rules);

/// A commented file that sets only these paths.
std::string starter_settings(const ContentPaths& content_paths);
/// Fills these paths in, where a starter has only an example. Throws FileError when it has another value, or
/// no line for one.
std::string with_more_settings(std::string_view settings, const ContentPaths& content_paths);

} // namespace maplint
