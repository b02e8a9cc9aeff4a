#include "libgame/ambient_sound.h"
#include "liblint/rules/folder_cases.h"
#include "liblint/rules/needed_file.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/content/asset_path.h"

namespace maplint {

const Rule file_case{"file-case",
                     Severity::warning,
                     "Upper and lower case differ from the file on disk",
                     R"(
Windows ignores upper and lower case. Linux servers and download hosts do not. This also reports two files
whose paths differ only in case. Stock files are not checked. One folder is one finding for all maps.
)",
                     {R"(The file on disk is models/guard.mdl.
item_generic "model" "models/Guard.mdl")",
                      R"(The file on disk is models/guard.mdl.
item_generic "model" "models/guard.mdl")"}};

namespace {

constexpr Rule file_missing{
    "file-missing",
    Severity::error,
    "A file that the map needs does not exist",
    R"(
The file is not on disk and does not ship with the game. A missing model or sprite may stop the server as
the map loads, or show as the error model. A missing sound is silent. The finding shows what needs the file.
Half-Life and its mods also stop for each WAD that the map names, used or not, unless the .bsp holds all its textures.

It is a warning when stock files are not known, and where the game probably loads the file: from a script line that
maybe never runs, from a key of an unknown class, or as the replacement of a model.

It is a note where the game seldom loads it, or does without: a player model's picture, a key that the class ignores, a text in a script that only looks like a file, a word that only a
monster may say, and the HUD of a weapon that nobody can get. A sound in a model's animation, and the replacement of a sound, are notes
until the map is packed. Words that the map never says are not reported, nor is a file
that a replacement list replaces.
)",
    {R"(item_generic "model" "models/gaurd.mdl")", R"(item_generic "model" "models/guard.mdl")"},
    Met::if_it_acts};

class MissingFiles {
public:
    MissingFiles(const MapFacts& facts, Reporter& report)
        : facts_(facts), needs_(facts.needs()), report_(report), suggester_(facts.search()) {}

    void check() {
        std::map<FileId, std::vector<const Reference*>> absent;
        for (const Reference& reference : needs_.references) {
            if (!reference.target->located.present() && reference.target->located.access_fault == nullptr &&
                reference.file != no_file && !cannot_load_as_written(reference) &&
                needs_.doubt_of(reference) != &doubts::unspoken &&
                needs_.doubt_of(reference) != &doubts::replaced) {
                absent[reference.file].push_back(&reference);
            }
        }
        for (auto& [id, references] : absent) {
            if (!needs_.files.at(id).is_script &&
                (!needs_.files.at(id).is_wad || facts_.game().has.opens_every_wad)) {
                gather(references);
            }
        }
        if (report_.wants(file_missing, Severity::note)) {
            gather_mentions();
        }
        for (Group* group : shown_groups_) {
            report_group(*group);
        }
    }

private:
    using GroupKey = std::tuple<FileId, const Source*, std::uint32_t, const Purpose*, const Doubt*, Severity>;

    /// The six sides of a sky, the doubtful files of one model or list, and all the notes, are one finding.
    struct Group {
        FindingDraft files;
        bool is_note = false;
        const Reference* first = nullptr; ///< Of those that show.
        bool has_one_doubt = true;
    };

    int rank(const Reference& reference) const {
        return (needs_.doubt_of(reference) == nullptr ? 2 : 0) + (is_catch_sound(reference) ? 1 : 0);
    }

    /// The surest of one file's references that the user has not hidden speaks for the others.
    void gather(std::vector<const Reference*>& references) {
        std::ranges::stable_sort(references, std::greater{},
                                 [this](const Reference* one) { return rank(*one); });
        FindingDraft draft(report_, file_missing);
        const Reference* best = nullptr;
        for (const Reference* reference : references) {
            FaultSite site = where_asked(needs_, *reference, reference->target->key);
            // Only a sound that its entity plays can wait for that entity.
            site.is_met_anyway = site.entity == nullptr || site.entity->classname != AmbientSound::classname;
            if (draft.add(std::move(site)) && best == nullptr) {
                best = reference;
            }
        }
        best = best != nullptr ? best : references.front();
        Group& group = group_for(*best);
        group.files.add_all(std::move(draft), best->target->path);
        if (group.first == nullptr && !group.files.empty()) {
            group.first = best;
            shown_groups_.push_back(&group);
        }
        group.has_one_doubt &=
            group.first == nullptr || needs_.doubt_of(*group.first) == needs_.doubt_of(*best);
    }

    /// Strings that only look like files join the map's other notes, if it has any.
    void gather_mentions() {
        const auto notes = std::ranges::find_if(shown_groups_, &Group::is_note);
        FindingDraft alone(report_, file_missing, Severity::note);
        FindingDraft& draft = notes != shown_groups_.end() ? (*notes)->files : alone;
        ViewSet named;
        for (const Reference& mention : needs_.unmatched_mentions) {
            const std::string& written = mention.target->written;
            if (needs_.find(mention.target->path) == nullptr &&
                draft.add({.location = mention.cause.location, .subject = lower(written)},
                          named.insert(written).second ? std::optional(quote(written)) : std::nullopt) &&
                notes != shown_groups_.end()) {
                (*notes)->has_one_doubt = false;
            }
        }
        alone.finish(fmt::format("the scripts name {}, and no such file was found", alone.list()),
                     "a string may be part of a longer path, or the script may do without the file");
    }

    Group& group_for(const Reference& reference) {
        const bool sure =
            reference.target->located.status == FileStatus::missing && needs_.doubt_of(reference) == nullptr;
        const Cause& cause = reference.cause;
        const bool by_parent = cause.parent != no_file && !sure;
        const Doubt* doubt = needs_.doubt_of(reference);
        // Without a model the game may stop, and without a sound it is only silent.
        const bool is_only_silent = (doubt == &doubts::idle_original || doubt == &doubts::unplayed) &&
                                    kind_of(reference.target->path) == AssetKind::sound &&
                                    !facts_.site().is_being_packed && !facts_.search().fresh_server;
        const Severity unsure = doubt != nullptr && (doubt->is_hardly_loaded || is_only_silent)
                                    ? Severity::note
                                    : Severity::warning;
        const Severity severity = sure ? Severity::error : unsure;
        const SourceLocation line = by_parent ? SourceLocation{} : cause.location;
        const GroupKey key =
            severity == Severity::note
                ? GroupKey{no_file, nullptr, 0, nullptr, nullptr, severity}
                : GroupKey{cause.parent, line.source, line.offset, cause.purpose, doubt, severity};
        return groups_.try_emplace(key, Group{{report_, file_missing, severity}, severity == Severity::note})
            .first->second;
    }

    void report_group(Group& group) {
        const Reference& first = *group.first;
        const bool one = group.files.labels().size() == 1;
        const Doubt* doubt = needs_.doubt_of(first);
        std::string message =
            fmt::format("{} {}", group.files.list(), one ? "does not exist" : "do not exist");
        if (first.target->located.status == FileStatus::unknown) {
            message = fmt::format("{} {} not found; {}", group.files.list(), one ? "was" : "were",
                                  why_unknown(facts_.search(), one ? "it" : "they"));
        } else if (doubt != nullptr) {
            message += fmt::format(", though {}",
                                   group.has_one_doubt ? doubt->words : "the game seldom needs such files");
        } else {
            message += consequence(first);
        }
        group.files.finish(message,
                           fmt::format("needed as {}; {}", needs_.chain(first.cause), cure_for(first, one)));
    }

    std::string cure_for(const Reference& reference, bool is_alone) {
        const Resolved& target = *reference.target;
        const Cause& cause = reference.cause;
        if (const std::optional<std::string> advice = advice_on_stray_copy(facts_, target.path)) {
            return *advice;
        }
        if (cause.purpose == &purposes::texture_file || cause.purpose == &purposes::sequence_file) {
            return fmt::format("it holds that model's {}, so get it from where the model came",
                               cause.purpose == &purposes::texture_file ? "textures" : "animations");
        }
        if (cause.key == "wad") {
            return "add the file, or take it off the editor's list of WADs and compile again";
        }
        if (!is_alone && cause.entity != nullptr && istarts_with(target.path, "gfx/env/")) {
            return suggest(suggester_.nearest_sky(cause.entity->get(cause.key)),
                           "add the six files, or correct the sky's name");
        }
        std::optional<std::string_view> near = is_alone ? suggester_.nearest(target.path) : std::nullopt;
        // The advice is what to write, which for a sound leaves out its top folder.
        if (near && cause.entity != nullptr && target.path.ends_with(target.written)) {
            near->remove_prefix(
                std::min(target.path.size() - target.written.size(), folder_of(*near).size()));
        }
        return suggest(near, "add the file, or correct the path");
    }

    std::string_view consequence(const Reference& reference) const {
        if (reference.cause.key == "wad") {
            return ", so the game stops as it loads the map";
        }
        const AssetKind kind = kind_of(reference.target->path);
        if (kind == AssetKind::sound) {
            return ", so nothing is heard";
        }
        if (kind == AssetKind::other || reference.cause.entity == nullptr) {
            return ", so the game cannot load it";
        }
        return facts_.game().has.error_model ? ", so the game shows an error model, or stops the server"
                                             : ", so the game stops as it loads the map";
    }

    const MapFacts& facts_;
    const Needs& needs_;
    Reporter& report_;
    FileSuggester suggester_;
    std::map<GroupKey, Group> groups_;
    std::vector<Group*> shown_groups_;
};

void check_case(const MapFacts& facts, Reporter& report) {
    const Needs& needs = facts.needs();
    const ContentFolders& folders = facts.game().folders;
    FolderCases folder_cases(report, facts);
    for (const Reference& reference : needs.references) {
        const Resolved& target = *reference.target;
        if (target.located.status != FileStatus::found) {
            continue;
        }
        const File& file = *target.located.file;
        // A side file beside the map has no maps/ in its path.
        const std::string_view asked =
            std::string_view(target.path)
                .substr(target.path.size() - std::min(target.path.size(), file.path.size()));
        if (file.twin != nullptr) {
            report.add(file_case, where_asked(needs, reference, target.key),
                       fmt::format("{} and {} differ only by case, so Windows keeps only one of them",
                                   file.path, file.twin->path),
                       "remove or rename one");
        } else if (asked != file.path && !reference.case_is_free) {
            if (!folder_cases.add(where_asked(needs, reference, target.key), asked, file.path)) {
                report.add(
                    file_case, where_asked(needs, reference, target.key),
                    fmt::format("upper and lower case differ between {} and {} on disk, so maybe a Linux "
                                "server does not find it",
                                asked, file.path),
                    fmt::format("use the same case in both; it is needed as {}",
                                needs.chain(reference.cause)));
            }
        } else if (!reference.case_is_free && asked.size() == target.path.size() &&
                   folders.release_path(asked) != asked) {
            report.add(file_case, where_asked(needs, reference, target.key),
                       fmt::format("a release has {} as {}, so maybe a Linux server does not find it", asked,
                                   folders.release_path(asked)),
                       "write the folder's name in lower case, here and on disk");
        }
    }
    folder_cases.finish("use the same case in both");
}

void check_files(const MapFacts& facts, Reporter& report) {
    MissingFiles(facts, report).check();
    check_case(facts, report);
}

} // namespace

RuleFamily file_rules() {
    return {RuleGroup::files, {&file_missing, &file_case}, check_files};
}

} // namespace maplint
