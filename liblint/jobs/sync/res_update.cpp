#include "liblint/jobs/sync/prepare.h"

#include "liblint/analysis/plan/cfg_plan.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// The old text up to where it may be edited, with its entries respelt or pruned.
std::string revised_entries(const Source& source, const ResPlan& plan, bool prune) {
    const std::string_view old = source.text();
    const auto offset_of = [&](const PlannedEntry& planned) {
        return source.location_of(planned.entry->written).offset;
    };
    auto planned = plan.entries.begin();
    std::string text(old.substr(0, bom_size(old)));
    for (std::size_t start = text.size(); start < plan.editable_end;) {
        const std::size_t end = std::min(std::min(old.find('\n', start), old.size()) + 1, plan.editable_end);
        std::string line;
        bool lost_an_entry = false;
        for (; planned != plan.entries.end() && offset_of(*planned) < end; ++planned) {
            const ResEntry& entry = *planned->entry;
            line += old.substr(start, offset_of(*planned) - start);
            if (prune && planned->pruning == Pruning::removes) {
                lost_an_entry = true;
                line += entry.shares_line() ? " " : "";
            } else {
                line += planned->respelt.value_or(std::string(entry.written));
            }
            start = offset_of(*planned) + entry.written.size();
        }
        line += old.substr(start, end - start);
        text += lost_an_entry && trim(line).empty() ? "" : line;
        start = end;
    }
    return text;
}

std::vector<std::string> new_entries(const ResPlan& plan, SyncResult& result) {
    std::map<std::string_view, std::string> by_key;
    for (const auto& [key, file] : plan.unlisted) {
        if (file.entry) {
            by_key[key] = *file.entry;
        } else if (file.is_wanted) {
            result.refusals.push_back(
                fmt::format("a .res cannot list {}; rename the file", quote(file.path)));
        }
    }
    return values_of(std::move(by_key));
}

void remark_on_held_back(const Needs& needs, SyncResult& result) {
    std::vector<std::string> paths;
    for (const auto& [key, file] : needs.files) {
        if (file.held_back != nullptr && file.located.file != nullptr && file.delivery >= Delivery::listed) {
            paths.emplace_back(file.path);
        }
    }
    if (!paths.empty()) {
        result.remarks.push_back(fmt::format("not added to the .res, as it takes only a map's content: {}; "
                                             "to publish one, {}",
                                             listed(paths), way_to_publish));
    }
}

void remark_on_gaps(const MapFacts& facts, const ResPlan& plan, bool prune, SyncResult& result) {
    std::vector<std::string> absent;
    for (const auto& [key, file] : plan.unlisted) {
        if (!file.is_wanted && facts.needs().files.find(key)->located.access_fault == nullptr) {
            absent.emplace_back(file.path);
        }
    }
    if (!absent.empty() && (facts.search().knows_stock() || facts.search().stand_in)) {
        result.remarks.push_back(fmt::format("{} not found, and not listed: {}",
                                             counted(absent.size(), "file was", "files were"),
                                             listed(absent)));
    }
    if (facts.needs().is_incomplete() && facts.search().knows_stock()) {
        result.remarks.push_back("the .res may be incomplete: " + facts.needs().why_incomplete);
    }
    const auto in_doubt = std::ranges::count(plan.entries, Pruning::keeps_in_doubt, &PlannedEntry::pruning);
    if (prune && in_doubt > 0) {
        result.remarks.push_back(fmt::format(
            "{} not pruned: {}", counted(static_cast<std::size_t>(in_doubt), "entry was", "entries were"),
            plan.why_in_doubt));
    }
}

} // namespace

std::string updated_res(const Plan& plan, bool prune, SyncResult& result) {
    const ResFile* res = plan.planned_map().res();
    std::string text = res != nullptr ? revised_entries(*res->source, plan.res(), prune) : "";
    const std::size_t offset_for_new = text.size();
    text += res != nullptr ? res->source->text().substr(plan.res().editable_end) : "";
    remark_on_gaps(plan.planned_map(), plan.res(), prune, result);
    remark_on_held_back(plan.planned_map().needs(), result);
    return with_lines(text, offset_for_new, new_entries(plan.res(), result));
}

} // namespace maplint
