#include "liblint/output/deps.h"

#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

std::vector<std::string> held_back_lines(const HeldBackFiles& files) {
    std::map<std::string_view, std::vector<std::string>> by_reason;
    for (const auto& [path, reason] : files) {
        by_reason[reason->words].push_back(path);
    }
    std::vector<std::string> lines = collect(by_reason, [](const auto& files_of) {
        return fmt::format("held back, since {}: {}", files_of.first, listed_in_full(files_of.second));
    });
    if (!lines.empty()) {
        lines.push_back(fmt::format("to publish such a file, {}", way_to_publish));
    }
    return lines;
}

void write_packed_folders(const PackList& files, std::string_view scripts_folder, Console& console) {
    std::map<std::string, std::size_t> counts;
    for (const auto& [path, file] : files) {
        const std::size_t slash = path.find('/');
        const std::size_t top_size = slash != std::string::npos ? slash + 1 : path.size();
        ++counts[path.substr(0, path.starts_with(scripts_folder) ? scripts_folder.size() : top_size)];
    }
    for (const auto& [place, count] : counts) {
        console.line(fmt::format("{:>6}  {}", count, place));
    }
}

} // namespace maplint
