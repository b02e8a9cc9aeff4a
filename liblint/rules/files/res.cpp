#include "liblint/rules/folder_cases.h"
#include "liblint/rules/needed_file.h"
#include "liblint/rules/shared_findings.h"
#include "liblint/rules/sync_advice.h"
#include "liblint/site/install/game_folder.h"

namespace maplint {
namespace {

constexpr Rule res_entry_missing{"res-entry-missing",
                                 Severity::error,
                                 "Players need a file that the .res does not list",
                                 R"(
A player who joins downloads what maps/MAP.res lists. `maplint sync` writes the entries.

It is an error for the sound of a catch, since its description demands the entry. It is an error too for
files that players only get if the .res lists them: WADs, skies, a model's texture and sequence files,
detail textures, overviews, weapon HUD files and the words of sentences.

For other files it is a warning, since the game may send them anyway. Apart from the sound of a catch, a
file that a script precaches needs no entry. It is a note for the HUD of a weapon that nobody can get,
for a replacement of a model or sound that the map is not known to load, and for a word that only a monster may say, if the map has none of that kind. Words that the map never says are not reported.
In Half-Life and its mods it is a note for the file of an entity, which they surely send, and for the briefing.
)",
                                 {R"(trigger_fall_catch "sound" "hum.wav"
There is no maps/mymap.res.)",
                                  R"(trigger_fall_catch "sound" "hum.wav"
maps/mymap.res: sound/hum.wav)"}};

constexpr Rule res_entry_invalid{"res-entry-invalid",
                                 Severity::warning,
                                 "The .res lists something that cannot or should not be sent",
                                 R"(
The game sends no .cfg or .as, and no path with "..", a colon or a backslash. A space splits a path in two,
unless it is in quotes. Half-Life and its mods send only a path with one dot, three letters after it, and no ~. A file that does not exist is a failed download for every player. A line that
the game only skips is a note. For an absent file that the map needs, `file-missing` speaks instead.

This also reports an entry that is not a map's content, such as a log or a list of admins. A server may send
that file to everyone who joins. maplint does not pack it.

`maplint sync --prune` removes such entries, unless the map needs the file.
)",
                                 {R"(maps/mymap.res: sound\hum.wav)", "maps/mymap.res: sound/hum.wav"}};

constexpr Rule res_entry_unused{"res-entry-unused",
                                Severity::note,
                                "The .res lists a file that the map does not seem to need",
                                R"(
Players download it for nothing, unless a script builds its path while it runs. This also reports a stock
file, a file that only the server reads, and an entry that comes twice. `maplint sync --prune` removes such
entries.
)",
                                {R"(ambient_generic "message" "hum.wav"
maps/mymap.res: sound/hum.wav
maps/mymap.res: models/guard.mdl)",
                                 R"(ambient_generic "message" "hum.wav"
maps/mymap.res: sound/hum.wav)"}};

constexpr Rule res_too_long{
    "res-too-long",
    Severity::warning,
    "The .res is close to what the game can send",
    R"(
At about 1,000 entries, with those of a server's plugins, players cannot join. This is reported from 900
entries. Half-Life's own server has room for 511. The finding says where most of them come from.
)",
    {"The .res lists all 950 sounds of a campaign.", "It lists only the 80 sounds of this map."}};

bool needs_listing(const NeededFile& file) {
    return file.delivery == Delivery::only_if_listed && file.doubt == nullptr && !file.named_by_script;
}

/// The map is not known to load the file. And if it does load such a model or sound, the game offers it
/// anyway.
bool is_hardly_missed(const NeededFile& file) {
    const bool is_idle_substitute =
        file.doubt == &doubts::idle_original || file.doubt == &doubts::no_original;
    return file.doubt == &doubts::unused_weapon || file.doubt == &doubts::monster_voice ||
           file.doubt == &doubts::stored_name || file.doubt == &doubts::idle_wad ||
           file.doubt == &doubts::only_a_briefing || file.doubt == &doubts::other_game ||
           (is_idle_substitute && file.delivery == Delivery::listed);
}

bool is_sent_anyway(const MapFacts& facts, const NeededFile& file) {
    return facts.game().has.sends_precached && file.delivery == Delivery::listed &&
           facts.needs().best_reference(file).cause.entity != nullptr;
}

/// By FileId. The game sends what a script precaches. A line that may not run is enough for a model or sound,
/// since the game offers those anyway.
std::vector<bool> sent_by_scripts(const Needs& needs) {
    std::vector<bool> is_sent(needs.files.size());
    for (const Reference& reference : needs.references) {
        if (reference.file != no_file && reference.cause.purpose == &purposes::precache &&
            (needs.doubt_of(reference) == nullptr ||
             (needs.doubt_of(reference) == &doubts::conditional_line &&
              needs.files.at(reference.file).delivery != Delivery::only_if_listed))) {
            is_sent[reference.file] = true;
        }
    }
    return is_sent;
}

/// A line of a script that may precache a file which that script's models or weapons need.
const ComputedPath* possible_sender(const Needs& needs, const NeededFile& file) {
    const Cause* cause = &needs.best_reference(file).cause;
    while (cause->parent != no_file && !needs.files.at(cause->parent).is_script) {
        cause = &needs.best_reference(needs.files.at(cause->parent)).cause;
    }
    const auto sender = std::ranges::find_if(needs.computed_paths, [&](const ComputedPath& path) {
        return std::ranges::any_of(
            path.blind_forms, [&](const std::string& form) { return matches_wildcard(form, file.path); });
    });
    return cause->parent != no_file && sender != needs.computed_paths.end() ? &*sender : nullptr;
}

std::string advice_on_listing(const MapFacts& facts, const std::vector<std::string>& paths) {
    if (paths.empty()) {
        return {};
    }
    const Plan& plan = facts.plan();
    const auto odd = std::ranges::find_if(
        paths, [&](const std::string& path) { return !plan.res().unlisted.find(lower(path))->entry; });
    return sync_advice(
        plan.res_target(),
        odd == paths.end()
            ? first_sync_advice(facts, "run `maplint sync`")
            : fmt::format("rename {}, which a .res cannot list; then run `maplint sync`", quote(*odd)));
}

void check_unlisted(const MapFacts& facts, Reporter& report) {
    if (facts.res_access_fault() != nullptr || facts.plan().res().unlisted.empty()) {
        return;
    }
    const Needs& needs = facts.needs();
    const std::string res = "maps/" + facts.site().name + ".res";
    const std::string absence =
        facts.res() != nullptr ? res + " does not list" : "there is no " + res + " to list";
    const ViewMap<UnlistedFile>& unlisted = facts.plan().res().unlisted;
    const auto is_unlisted = [&](FileId id) {
        return needs.files.at(id).located.status == FileStatus::found &&
               needs.files.at(id).belongs_in_res() && unlisted.contains(needs.files.key_at(id));
    };
    // Among the game's own files, without a list, one on disk may be stock; with no root, the .res may be
    // elsewhere.
    const auto is_surely_custom = [&](const NeededFile& file) {
        return (facts.search().knows_stock() || facts.layout().mixed_root == nullptr ||
                !is_the_games_own(facts.game(), *file.located.file->root)) &&
               !(facts.search().stand_in && facts.res() == nullptr);
    };
    std::vector<bool> is_settled = sent_by_scripts(needs);
    for (const Reference& reference : needs.references) {
        if (is_catch_sound(reference) && reference.file != no_file && is_unlisted(reference.file)) {
            const NeededFile& file = needs.files.at(reference.file);
            is_settled[reference.file] = true;
            report.add(res_entry_missing,
                       is_surely_custom(file) && reference.request.doubt == nullptr ? Severity::error
                                                                                    : Severity::warning,
                       where_asked(needs, reference, reference.target->key),
                       fmt::format("{} {}, so players may never get the sound", absence, file.path),
                       advice_on_listing(facts, {std::string(file.path)}));
        }
    }
    FindingDraft required(report, res_entry_missing);
    FindingDraft usual(report, res_entry_missing, Severity::warning);
    FindingDraft spare(report, res_entry_missing, Severity::note);
    FindingDraft sent(report, res_entry_missing, Severity::note);
    std::string unless;
    for (FileId id = 0; id < needs.files.size(); ++id) {
        if (const NeededFile& file = needs.files.at(id);
            is_unlisted(id) && !is_settled[id] && file.doubt != &doubts::unspoken) {
            const ComputedPath* sender = needs_listing(file) ? possible_sender(needs, file) : nullptr;
            if (sender != nullptr) {
                unless = fmt::format("; {} may send some of them", file_and_line(sender->location));
            }
            FindingDraft& needed = is_sent_anyway(facts, file) ? sent : usual;
            FindingDraft& lesser = is_hardly_missed(file) ? spare : needed;
            (needs_listing(file) && sender == nullptr && is_surely_custom(file) ? required : lesser)
                .add({.subject = std::string(needs.files.key_at(id)),
                      .file = facts.res() != nullptr ? facts.res()->source->name() : ""},
                     std::string(file.path));
        }
    }
    required.finish(fmt::format("{} {} that players only get if the .res lists them: {}", absence,
                                counted(required.labels().size(), "file"), required.list()),
                    advice_on_listing(facts, required.labels()));
    usual.finish(fmt::format("{} {} that players need: {}{}", absence, counted(usual.labels().size(), "file"),
                             usual.list(), unless),
                 advice_on_listing(facts, usual.labels()));
    spare.finish(fmt::format("{} {} that the map may never load: {}", absence,
                             counted(spare.labels().size(), "file"), spare.list()),
                 advice_on_listing(facts, spare.labels()));
    sent.finish(fmt::format("{} {} that the game sends by itself: {}", absence,
                            counted(sent.labels().size(), "file"), sent.list()),
                advice_on_listing(facts, sent.labels()));
}

FaultSite site_of_entry(const Plan& plan, const ResEntry& entry) {
    return {.location = plan.planned_map().res()->source->location_of(entry.written),
            .subject = lower(entry.path)};
}

/// The faults that are worded for each entry.
void check_each_entry(const MapFacts& facts, Reporter& report) {
    const Plan& plan = facts.plan();
    bool line_was_reported = false;
    std::map<std::pair<Severity, std::string_view>, FindingDraft> unsent_by_reason;
    FolderCases folder_cases(report, facts);
    for (const PlannedEntry& planned : plan.res().entries) {
        const ResEntry& entry = *planned.entry;
        const bool starts_line = entry.written.data() == entry.line.data();
        if (planned.fault == EntryFault::never_sent) {
            // The game skips such a line. Only with a backslash was it meant to send something.
            const Severity severity = contains(entry.path, "\\") ? Severity::warning : Severity::note;
            unsent_by_reason
                .try_emplace({severity, why_never_sent(facts.game(), entry.path).value_or("")}, report,
                             res_entry_invalid, severity)
                .first->second.add(site_of_entry(plan, entry), quote(entry.path));
        } else if (planned.fault == EntryFault::split && (starts_line || !line_was_reported)) {
            report.add(res_entry_invalid,
                       {.location = site_of_entry(plan, entry).location,
                        .subject = lower(entry.line.substr(0, 200))},
                       fmt::format("the game splits {} into several entries, and finds no {}",
                                   quote(entry.line), quote(entry.path)),
                       "rename a file that has a space or a bracket in its name; start a comment with //");
        } else if (!planned.right_case.empty() &&
                   !folder_cases.add(site_of_entry(plan, entry), entry.path, planned.right_case)) {
            FaultSite site = site_of_entry(plan, entry);
            site.merge = Merge::same_file;
            report.add(file_case, site,
                       fmt::format("upper and lower case differ between {} and the file {}, so maybe a Linux "
                                   "server does not send it",
                                   entry.path, planned.right_case),
                       planned.respelt ? sync_advice(plan.res_target(), "run `maplint sync`")
                                       : "give the entry the same case");
        }
        if (starts_line) {
            line_was_reported = planned.fault == EntryFault::never_sent || planned.fault == EntryFault::split;
        }
    }
    folder_cases.finish(sync_advice(plan.res_target(), "run `maplint sync`"));
    for (auto& [reason, entries] : unsent_by_reason) {
        entries.finish(fmt::format("the game does not send {}: {}", entries.list(), reason.second),
                       reason.first == Severity::warning ? "write forward slashes" : "remove such entries");
    }
}

void check_private_entries(const Plan& plan, Reporter& report) {
    std::map<std::string_view, FindingDraft> by_reason;
    for (const PlannedEntry& planned : plan.res().entries) {
        if (planned.fault == EntryFault::held_back) {
            by_reason.try_emplace(planned.held_back->words, report, res_entry_invalid)
                .first->second.add(site_of_entry(plan, *planned.entry), planned.entry->file());
        }
    }
    for (auto& [reason, entries] : by_reason) {
        entries.finish(
            fmt::format("the .res offers players what is not a map's content: {}; {} is not packed: {}",
                        entries.list(), entries.labels().size() == 1 ? "it" : "each", reason),
            fmt::format("remove the entry; if players do need the file, {}", way_to_publish));
    }
}

/// The entries that have one fault, and that pruning treats alike, are listed in one finding.
struct EntryGroup {
    EntryFault fault;
    const Rule* rule;
    std::string_view one;
    std::string_view many;
    std::string_view pruning_advice;
};

constexpr auto entry_groups = std::to_array<EntryGroup>({
    {EntryFault::absent, &res_entry_invalid, "file that does not exist", "files that do not exist",
     "add the files, or run `maplint sync --prune`"},
    {EntryFault::unneeded, &res_entry_unused, "file that players do not seem to need",
     "files that players do not seem to need", "run `maplint sync --prune`, unless a script needs them"},
    {EntryFault::repeated, &res_entry_unused, "file a second time", "files a second time",
     "run `maplint sync --prune`"},
});

std::string advice_on_entries(const Plan& plan, const EntryGroup& group, Pruning pruning) {
    if (pruning == Pruning::removes) {
        return sync_advice(plan.res_target(), group.pruning_advice);
    }
    return pruning == Pruning::keeps
               ? "remove the entries by hand"
               : fmt::format("they may be needed, so `sync --prune` keeps them: {}", plan.res().why_in_doubt);
}

void check_entry_group(const Plan& plan, const EntryGroup& group, Pruning pruning, Reporter& report) {
    FindingDraft draft(report, *group.rule);
    ViewSet named;
    for (const PlannedEntry& planned : plan.res().entries) {
        if (planned.fault == group.fault && planned.pruning == pruning) {
            const std::string_view path = planned.entry->path;
            draft.add(site_of_entry(plan, *planned.entry),
                      named.insert(path).second ? std::optional<std::string>(path) : std::nullopt);
        }
    }
    if (!draft.empty()) {
        draft.finish(fmt::format("the .res lists {}: {}",
                                 counted(draft.labels().size(), group.one, group.many), draft.list()),
                     advice_on_entries(plan, group, pruning));
    }
}

void check_length(const MapFacts& facts, const ResFile& res, Reporter& report) {
    const std::size_t near_the_limit = facts.game().limits.res_entries * 9 / 10;
    if (res.entries.size() < near_the_limit) {
        return;
    }
    std::map<std::string, std::size_t> counts;
    for (const ResEntry& entry : res.entries) {
        const NeededFile* file = facts.needs().find(entry.file());
        const FileId parent = file != nullptr ? facts.needs().best_reference(*file).cause.parent : no_file;
        if (parent != no_file) {
            ++counts[std::string(facts.needs().files.at(parent).path)];
        } else {
            ++counts[file != nullptr ? "the map's entities" : "no known need"];
        }
    }
    const auto& [source, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    report.add(
        res_too_long, {.file = res.source->name()},
        fmt::format("the .res has {} entries, and at about {} players cannot join; {} of them come from {}",
                    res.entries.size(), facts.game().limits.res_entries, count, source),
        "give the map shorter lists of its own, and run `maplint sync --prune`");
}

void check_res(const MapFacts& facts, Reporter& report) {
    if (const ResFile* res = facts.res()) {
        check_each_entry(facts, report);
        check_private_entries(facts.plan(), report);
        for (const EntryGroup& group : entry_groups) {
            for (const Pruning pruning : {Pruning::removes, Pruning::keeps_in_doubt, Pruning::keeps}) {
                check_entry_group(facts.plan(), group, pruning, report);
            }
        }
        check_length(facts, *res, report);
    }
    check_unlisted(facts, report);
}

} // namespace

RuleFamily res_rules() {
    return {.group = RuleGroup::files,
            .rules = {&res_entry_missing, &res_entry_invalid, &res_too_long, &res_entry_unused},
            .check_map = check_res,
            .also_reports = {&file_case}};
}

} // namespace maplint
