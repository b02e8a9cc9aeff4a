#include "liblint/release/res_update.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/release/lines.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

class ResUpdater {
public:
    ResUpdater(const MapFacts& facts, const SyncOptions& options, SyncPlan& plan)
        : facts_(facts), needs_(facts.needs()), options_(options), plan_(plan) {}

    std::string update() {
        std::size_t offset_for_new = 0;
        if (const ResFile* res = facts_.res()) {
            const std::string_view old = res->source->text();
            // New entries must come before the line at which the game stops reading.
            const std::size_t stop = res->end == old.size()
                                         ? old.size()
                                         : std::max(old.substr(0, res->end).rfind('\n') + 1, bom_size(old));
            copy_entries(*res, stop);
            offset_for_new = text_.size();
            text_ += old.substr(stop);
        }
        const std::vector<std::string> added = new_entries();
        remark();
        return with_lines(text_, offset_for_new, added);
    }

private:
    void copy_entries(const ResFile& res, std::size_t stop) {
        const std::string_view old = res.source->text();
        auto entry = res.entries.begin();
        text_ = old.substr(0, bom_size(old));
        for (std::size_t start = text_.size(); start < stop;) {
            const std::size_t end = std::min(std::min(old.find('\n', start), old.size()) + 1, stop);
            std::string line;
            bool lost_an_entry = false;
            for (; entry != res.entries.end() && res.source->location_of(entry->written).offset < end;
                 ++entry) {
                const std::size_t offset = res.source->location_of(entry->written).offset;
                const std::string written = revised(*entry);
                lost_an_entry |= written.empty();
                line.append(old.substr(start, offset - start))
                    .append(written.empty() && entry->shares_line() ? " " : written);
                start = offset + entry->written.size();
            }
            line += old.substr(start, end - start);
            text_ += lost_an_entry && trim(line).empty() ? "" : line;
            start = end;
        }
        for (; entry != res.entries.end(); ++entry) {
            listed_.insert(listed_paths_.emplace_back(lower(entry->file())));
        }
    }

    /// Empty when the entry goes.
    std::string revised(const ResEntry& entry) {
        const std::string path = entry.file();
        const HashedText key = listed_paths_.emplace_back(lower(path));
        const NeededFile* needed = needs_.files.find(key);
        const bool is_first = listed_.insert(key).second;
        if (options_.prune && (!is_first || is_prunable(entry, needed))) {
            return "";
        }
        if (needed != nullptr && needed->located.status == FileStatus::found && needed->path != path &&
            !why_never_sent(path)) {
            const File* exact = facts_.search().locate(path).file;
            if (exact == nullptr || exact->path != path) {
                return as_res_entry(needed->path).value_or(std::string(entry.written));
            }
        }
        return std::string(entry.written);
    }

    bool is_prunable(const ResEntry& entry, const NeededFile* needed) {
        if (facts_.bsp() == nullptr && iends_with(entry.path, ".wad")) {
            return false;
        }
        const FileStatus status =
            needed != nullptr ? needed->located.status : facts_.search().locate(entry.file()).status;
        if (why_never_sent(entry.path) || status == FileStatus::stock) {
            return true;
        }
        if (needed != nullptr && needed->delivery != Delivery::server_only) {
            return status == FileStatus::missing && !options_.include_missing;
        }
        const bool may_be_needed = needed == nullptr && needs_.incomplete &&
                                   (status == FileStatus::found || facts_.search().stand_in);
        kept_in_doubt_ += may_be_needed ? 1 : 0;
        return !may_be_needed;
    }

    std::vector<std::string> new_entries() {
        std::vector<std::pair<std::string_view, std::string>> entries;
        for (const auto& [key, file] : needs_.files) {
            const PathFault fault = needs_.best_reference(file).target->fault;
            if (!file.belongs_in_res() || listed_.contains(key) || fault == PathFault::doubled_base ||
                fault == PathFault::leaves_root) {
                continue;
            }
            if (file.located.status != FileStatus::found && !options_.include_missing) {
                absent_.emplace_back(file.path);
            } else if (std::optional<std::string> entry = as_res_entry(file.path)) {
                entries.emplace_back(key, std::move(*entry));
            } else {
                plan_.obstacles.push_back(
                    fmt::format("a .res cannot list {}; rename the file", quote(file.path)));
            }
        }
        std::ranges::sort(entries);
        std::vector<std::string> added;
        added.reserve(entries.size());
        for (auto& [key, entry] : entries) {
            added.push_back(std::move(entry));
        }
        return added;
    }

    void remark() {
        if (!absent_.empty() && (facts_.search().knows_stock() || facts_.search().stand_in)) {
            plan_.remarks.push_back(fmt::format("{} not found, and not listed: {}",
                                                counted(absent_.size(), "file was", "files were"),
                                                listed(absent_, 3)));
        }
        if (needs_.incomplete && facts_.search().knows_stock()) {
            plan_.remarks.emplace_back("the .res may be incomplete: a model, list or script that could not "
                                       "be read may name more files");
        }
        if (kept_in_doubt_ > 0) {
            plan_.remarks.push_back(fmt::format(
                "{} not pruned, because a model, list or script that could not be read may need them",
                counted(kept_in_doubt_, "entry was", "entries were")));
        }
    }

    const MapFacts& facts_;
    const Needs& needs_;
    const SyncOptions& options_;
    SyncPlan& plan_;
    std::string text_;
    std::deque<std::string> listed_paths_;
    ViewSet listed_;
    std::vector<std::string> absent_;
    std::size_t kept_in_doubt_ = 0;
};

} // namespace

std::string updated_res(const MapFacts& facts, const SyncOptions& options, SyncPlan& plan) {
    return ResUpdater(facts, options, plan).update();
}

} // namespace maplint
