#include "liblint/analysis/plan/res_plan.h"

namespace maplint {
namespace {

class ResPlanner {
public:
    ResPlanner(const MapFacts& facts, bool include_missing)
        : facts_(facts), needs_(facts.needs()), include_missing_(include_missing) {}

    ResPlan make() {
        if (const ResFile* res = facts_.res()) {
            const std::string_view text = res->source->text();
            plan_.editable_end = res->end == text.size()
                                     ? text.size()
                                     : std::max(text.substr(0, res->end).rfind('\n') + 1, bom_size(text));
            plan_.entries.reserve(res->entries.size());
            listed_.reserve(res->entries.size());
            for (const ResEntry& entry : res->entries) {
                add_entry(entry, res->source->location_of(entry.written).offset < plan_.editable_end);
            }
        }
        add_unlisted();
        return std::move(plan_);
    }

private:
    /// One entry, and what is known of its file.
    struct Listed {
        const ResEntry& entry;
        const NeededFile* needed;
        Located located;
        bool is_never_sent;
        bool is_first;

        bool reaches_players() const {
            return needed != nullptr && needed->is_custom() && needed->delivery != Delivery::server_only;
        }
    };

    void add_entry(const ResEntry& entry, bool is_editable) {
        const std::string path = entry.file();
        const HashedText key = listed_paths_.emplace_back(lower(path));
        const NeededFile* needed = needs_.files.find(key);
        const Listed listed{entry, needed,
                            needed != nullptr ? needed->located : facts_.search().locate(path, key.text),
                            why_never_sent(entry.path).has_value(), listed_.insert(key).second};
        PlannedEntry& planned = plan_.entries.emplace_back(
            PlannedEntry{&entry, fault_of(listed), is_editable ? pruning_of(listed) : Pruning::keeps});
        planned.obstacle = listed.is_never_sent ? nullptr : listed.located.obstacle;
        if (listed.located.status != FileStatus::found || listed.is_never_sent) {
            return;
        }
        const std::string_view on_disk = needed != nullptr ? needed->path : listed.located.file->path;
        // Of two files that differ only by case, the entry may name either.
        const File* exact = on_disk != path ? facts_.search().locate(path).file : nullptr;
        if (on_disk != path && (exact == nullptr || exact->path != path)) {
            planned.path_on_disk = on_disk;
            planned.respelt = is_editable ? as_res_entry(on_disk) : std::nullopt;
        }
    }

    /// Only a compiled map shows which WADs are needed.
    bool is_unjudged_wad(const ResEntry& entry) const {
        return facts_.bsp() == nullptr && iends_with(entry.path, ".wad");
    }

    EntryFault fault_of(const Listed& listed) const {
        if (listed.is_never_sent) {
            return EntryFault::never_sent;
        }
        if (listed.located.obstacle != nullptr) {
            return listed.is_first ? EntryFault::none : EntryFault::repeated;
        }
        if (listed.entry.shares_line() && !listed.located.present()) {
            return EntryFault::split;
        }
        if (listed.located.status == FileStatus::missing) {
            return EntryFault::absent;
        }
        if (!listed.reaches_players() && !is_unjudged_wad(listed.entry)) {
            return EntryFault::unneeded;
        }
        return listed.is_first ? EntryFault::none : EntryFault::repeated;
    }

    Pruning pruning_of(const Listed& listed) const {
        const FileStatus status = listed.located.status;
        if (listed.is_first && is_unjudged_wad(listed.entry)) {
            return Pruning::keeps;
        }
        if (!listed.is_first || listed.is_never_sent || status == FileStatus::stock) {
            return Pruning::removes;
        }
        if (listed.located.obstacle != nullptr) {
            return Pruning::keeps;
        }
        if (listed.reaches_players()) {
            return status == FileStatus::missing && !include_missing_ ? Pruning::removes : Pruning::keeps;
        }
        const bool may_be_needed = listed.needed == nullptr && needs_.is_incomplete() &&
                                   (status == FileStatus::found || facts_.search().stand_in);
        return may_be_needed ? Pruning::keeps_in_doubt : Pruning::removes;
    }

    void add_unlisted() {
        for (const auto& [key, file] : needs_.files) {
            if (!file.belongs_in_res() || listed_.contains(key)) {
                continue;
            }
            const PathFault fault = needs_.best_reference(file).target->fault;
            if (fault != PathFault::doubled_base && fault != PathFault::leaves_root) {
                const bool is_wanted = file.located.status == FileStatus::found || include_missing_;
                plan_.unlisted[key] = {file.path, is_wanted,
                                       is_wanted ? as_res_entry(file.path) : std::nullopt};
            }
        }
    }

    const MapFacts& facts_;
    const Needs& needs_;
    bool include_missing_;
    std::deque<std::string> listed_paths_;
    ViewSet listed_;
    ResPlan plan_;
};

} // namespace

ResPlan plan_res(const MapFacts& facts, bool include_missing) {
    return ResPlanner(facts, include_missing).make();
}

} // namespace maplint
