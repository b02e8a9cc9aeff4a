#include "liblint/output/deps.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/output/console.h"
#include "liblint/output/json.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <numeric>
#include <set>

namespace maplint {
namespace {

std::vector<FileId> ids_by_path(const Needs& needs) {
    std::vector<FileId> ids(needs.files.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::sort(ids, {}, [&](FileId id) { return needs.files.key_at(id); });
    return ids;
}

class DepsTree {
public:
    DepsTree(const Needs& needs, bool with_stock)
        : needs_(needs), children_(needs.files.size() + 1), uses_(needs.files.size()) {
        std::vector<bool> shown(needs.files.size());
        for (FileId id = 0; id < needs.files.size(); ++id) {
            for (FileId at = id;
                 (with_stock || needs.files.at(id).is_custom()) && at != no_file && !shown[at];
                 at = parent_of(at)) {
                shown[at] = true;
            }
        }
        for (const FileId id : ids_by_path(needs)) {
            if (shown[id]) {
                children_[parent_of(id) == no_file ? needs.files.size() : parent_of(id)].push_back(id);
            }
        }
        for (const Reference& reference : needs.references) {
            if (reference.file != no_file) {
                ++uses_[reference.file];
            }
        }
    }

    std::string draw() const {
        std::string text;
        std::vector<std::pair<FileId, std::size_t>> pending;
        const auto push = [&](const std::vector<FileId>& ids, std::size_t depth) {
            std::for_each(ids.rbegin(), ids.rend(), [&](FileId id) { pending.emplace_back(id, depth); });
        };
        for (push(children_.back(), 1); !pending.empty();) {
            const auto [id, depth] = pending.back();
            pending.pop_back();
            text.append(2 * std::min<std::size_t>(depth, 32), ' ')
                .append(printable(label_of(id)))
                .append("\n");
            push(children_[id], depth + 1);
        }
        return text;
    }

private:
    FileId parent_of(FileId id) const { return needs_.best_reference(needs_.files.at(id)).cause.parent; }

    std::string label_of(FileId id) const {
        const NeededFile& file = needs_.files.at(id);
        const Cause& cause = needs_.best_reference(file).cause;
        std::string_view state = name_of(file.located.status);
        if (file.located.status == FileStatus::found && file.held_back != nullptr) {
            state = "held back";
        } else if (file.located.status == FileStatus::found) {
            state = file.belongs_in_res() ? ".res" : "package";
        }
        return fmt::format("{}  [{}]  {}{}", file.path, state,
                           cause.parent != no_file ? std::string(cause.purpose->words)
                                                   : needs_.describe(cause),
                           uses_[id] > 1 ? fmt::format(", and {} more", uses_[id] - 1) : "");
    }

    const Needs& needs_;
    std::vector<std::vector<FileId>> children_; ///< The last is the map's own.
    std::vector<std::size_t> uses_;
};

} // namespace

std::string deps_tree(const MapFacts& facts, bool with_stock) {
    const Needs& needs = facts.needs();
    std::array<std::size_t, 4> counts{};
    std::size_t in_res = 0;
    std::size_t held_back = 0;
    for (const auto& [key, file] : needs.files) {
        ++counts[static_cast<std::size_t>(file.located.status)];
        in_res += file.located.status == FileStatus::found && file.belongs_in_res() ? 1 : 0;
        held_back += file.located.status == FileStatus::found && file.held_back != nullptr ? 1 : 0;
    }
    const auto [found, stock, missing, unknown] = counts;
    return fmt::format("{}\n{}{} to package, {} of them for the .res; {}{} stock; {} {}.\n",
                       printable(facts.site().path), DepsTree(needs, with_stock).draw(),
                       counted(found - held_back, "file"), in_res,
                       held_back > 0 ? fmt::format("{} held back; ", held_back) : "", stock,
                       missing + unknown, unknown > 0 ? "not found" : "missing");
}

std::string deps_json(const MapFacts& facts) {
    const Needs& needs = facts.needs();
    std::vector<std::set<std::string>> causes(needs.files.size());
    for (const Reference& reference : needs.references) {
        if (reference.file != no_file) {
            causes[reference.file].insert(needs.describe(reference.cause));
        }
    }
    Json map{{"path", facts.site().path}, {"files", Json::array()}};
    for (const FileId id : ids_by_path(needs)) {
        const NeededFile& file = needs.files.at(id);
        map["files"].push_back({{"path", file.path},
                                {"status", name_of(file.located.status)},
                                {"res", file.belongs_in_res()},
                                {"package", file.is_published()},
                                {"needed_by", causes[id]}});
    }
    return json_text(map);
}

void write_deps_json(const std::vector<std::string>& maps, Console& console) {
    write_json_list(
        {{"version", 1}, {"maps", Json::array()}}, maps.size(),
        [&](std::size_t index) { return maps[index]; }, console);
}

} // namespace maplint
