#include "liblint/analysis/plan/res_plan.h"

#include "liblint/analysis/needs/held_back.h"
#include "libmap/base/nearest.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

/// The game takes only // for a comment, but the mapper's words are not ours to remove.
bool is_meant_as_comment(const ResEntry& entry) {
    return entry.line.starts_with('#') || entry.line.starts_with(';');
}

/// The files that the map asks for by a wrong path. Their entries are needed as soon as that is fixed.
class MeantFiles {
public:
    explicit MeantFiles(const Needs& needs) {
        std::vector<std::string_view> paths;
        for (const Reference& reference : needs.references) {
            if (const Resolved& target = *reference.target;
                !target.located.present() && reference.cause.parent == no_file) {
                stems_.insert(stem_of(target.written));
                paths.emplace_back(target.key);
            }
        }
        slips_ = NameSuggester(paths);
    }

    bool include(std::string_view path) {
        return stems_.contains(stem_of(path)) || slips_.nearest(path, NameSuggester::Reach::strict);
    }

private:
    static std::string stem_of(std::string_view path) { return lower(without_extension(file_name_of(path))); }

    StringSet stems_;
    NameSuggester slips_{std::vector<std::string_view>{}};
};

class ResPlanner {
public:
    ResPlanner(const MapFacts& facts, const Paths& paths, bool include_missing)
        : facts_(facts), paths_(paths), needs_(facts.needs()), include_missing_(include_missing) {}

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
        plan_.why_in_doubt = list_has_the_map_
                                 ? "the stock list has this very map, and so maybe its files too"
                                 : needs_.why_incomplete;
        spare_shared_file();
        if (facts_.game().has.downloads) {
            add_unlisted();
        }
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
        bool is_meant = false;
        const HoldReason* held_back = nullptr;

        bool reaches_players() const {
            return needed != nullptr && needed->is_custom() && needed->delivery != Delivery::server_only;
        }
    };

    void add_entry(const ResEntry& entry, bool is_editable) {
        const std::string path = entry.file();
        const HashedText key = listed_paths_.emplace_back(lower(path));
        const NeededFile* needed = needs_.files.find(key);
        Listed listed{entry, needed,
                      needed != nullptr ? needed->located : facts_.search().locate(path, key.text),
                      why_never_sent(facts_.game(), entry.path).has_value(), listed_.insert(key).second};
        if (needed == nullptr && listed.located.status == FileStatus::found) {
            listed.is_meant = (meant_ ? *meant_ : meant_.emplace(needs_)).include(path);
        }
        listed.held_back = why_entry_is_held_back(facts_.site(), path, listed.located.file, needed);
        PlannedEntry& planned = plan_.entries.emplace_back(
            PlannedEntry{&entry, fault_of(listed), is_editable ? pruning_of(listed) : Pruning::keeps});
        planned.held_back = listed.held_back;
        if (listed.is_never_sent || listed.held_back != nullptr) {
            return;
        }
        planned.access_fault = listed.located.access_fault;
        if (listed.located.status != FileStatus::found) {
            return;
        }
        const std::string right =
            folders_.release_path(needed != nullptr ? needed->path : listed.located.file->path);
        // Of two files that differ only by case, the entry may name either.
        const File* exact = right != path ? facts_.search().locate(path).file : nullptr;
        if (right != path && (exact == nullptr || folders_.release_path(exact->path) != path)) {
            planned.right_case = right;
            planned.respelt = is_editable && !is_meant_as_comment(entry) ? as_res_entry(facts_.game(), right)
                                                                         : std::nullopt;
        }
    }

    /// Where two maps have one .res through a link, neither knows what the other needs.
    void spare_shared_file() {
        const auto may_serve_another = [](const PlannedEntry& planned) {
            return planned.pruning == Pruning::removes &&
                   (planned.fault == EntryFault::unneeded || planned.fault == EntryFault::absent);
        };
        const File* res = std::ranges::any_of(plan_.entries, may_serve_another)
                              ? facts_.site().side_file(".res").file
                              : nullptr;
        if (const std::optional<std::string> other =
                res != nullptr ? paths_.other_name_of(*res) : std::nullopt) {
            plan_.why_in_doubt = *other + " is the same file as this .res";
            for (PlannedEntry& planned : plan_.entries) {
                planned.pruning = may_serve_another(planned) ? Pruning::keeps_in_doubt : planned.pruning;
            }
        }
    }

    /// Only a compiled map shows which WADs are needed.
    bool is_unjudged_wad(const ResEntry& entry) const {
        return facts_.bsp() == nullptr && iends_with(entry.path, ".wad");
    }

    /// Whether the entry would give players a file that may be private. The .res files of a campaign may list
    /// each other's maps, and an absent model or sound is more likely a slip.
    static bool gives_away(const Listed& listed) {
        const bool is_plain_slip =
            !listed.located.present() &&
            (listed.entry.shares_line() || is_meant_as_comment(listed.entry) ||
             kind_of(listed.entry.path) != AssetKind::other || is_picture(listed.entry.path));
        return listed.held_back != nullptr && listed.held_back != &hold_reasons::other_map && !is_plain_slip;
    }

    EntryFault fault_of(const Listed& listed) const {
        if (listed.is_never_sent) {
            return EntryFault::never_sent;
        }
        if (gives_away(listed)) {
            return EntryFault::held_back;
        }
        if (listed.located.access_fault != nullptr) {
            return listed.is_first ? EntryFault::none : EntryFault::repeated;
        }
        if ((listed.entry.shares_line() || is_meant_as_comment(listed.entry)) && !listed.located.present()) {
            return EntryFault::split;
        }
        if (listed.located.status == FileStatus::missing) {
            return listed.reaches_players() ? EntryFault::absent_and_needed : EntryFault::absent;
        }
        if (!listed.reaches_players() && !listed.is_meant && !is_unjudged_wad(listed.entry)) {
            return EntryFault::unneeded;
        }
        return listed.is_first ? EntryFault::none : EntryFault::repeated;
    }

    Pruning pruning_of(const Listed& listed) const {
        const FileStatus status = listed.located.status;
        if (is_meant_as_comment(listed.entry) || (listed.is_first && is_unjudged_wad(listed.entry))) {
            return Pruning::keeps;
        }
        const bool another_game_sends_it =
            facts_.site().game_is_a_guess && listed.reaches_players() && !why_never_sent(listed.entry.path);
        if (!listed.is_first || (listed.is_never_sent && !another_game_sends_it)) {
            return Pruning::removes;
        }
        if (status == FileStatus::stock) {
            return list_has_the_map_ ? Pruning::keeps_in_doubt : Pruning::removes;
        }
        if (gives_away(listed)) {
            const bool is_needed_asset =
                listed.reaches_players() && kind_of(listed.entry.path) != AssetKind::other;
            return is_needed_asset ? Pruning::keeps : Pruning::removes;
        }
        if (listed.located.access_fault != nullptr || listed.reaches_players() || listed.is_meant) {
            return Pruning::keeps;
        }
        const bool may_be_needed = listed.needed == nullptr && needs_.is_incomplete();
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
                plan_.unlisted[key] = {
                    file.path, is_wanted,
                    is_wanted ? as_res_entry(facts_.game(), folders_.release_path(file.path)) : std::nullopt};
            }
        }
    }

    const MapFacts& facts_;
    const ContentFolders& folders_ = facts_.game().folders;
    const Paths& paths_;
    const Needs& needs_;
    bool include_missing_;
    bool list_has_the_map_ = facts_.site().is_in_stock_list();
    std::deque<std::string> listed_paths_;
    ViewSet listed_;
    std::optional<MeantFiles> meant_;
    ResPlan plan_;
};

} // namespace

ResPlan plan_res(const MapFacts& facts, const Paths& paths, bool include_missing) {
    return ResPlanner(facts, paths, include_missing).make();
}

} // namespace maplint
