#include "liblint/analysis/plan/plan.h"
#include "liblint/rules/needed_file.h"
#include "libmap/base/utf8.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule path_malformed{
    "path-malformed",
    Severity::error,
    "A path is written in a way that can keep it from loading",
    R"(
A sound's path leaves out "sound/", and a model's path includes "models/". A path must not have a drive letter
or leave the content folder. In a compiled map, the game takes a backslash and the next character as one.
These are errors. So is a file whose name on disk is not UTF-8, since an archive cannot hold that name.

It is a warning when the file is still found: a backslash in a source map or for Half-Life, the name of a content
folder at the start, and a space, a comma, a character outside ASCII or over 63 bytes in the path of a download. A slash at the start is then a note.
Half-Life and its mods also send no file with a ~ or a second dot in its path, and none whose name ends in halflife.wad or
xeno.wad. For a WAD that is an error, since players cannot join without it.
)",
    {R"(ambient_generic "message" "sound/hum.wav")", R"(ambient_generic "message" "hum.wav")"}};

struct FaultWording {
    std::string what;
    std::string_view cure;
};

FaultWording wording_of(const Resolved& target, const GameLimits& most) {
    switch (target.fault) {
    case PathFault::absolute:
        return {"is a path on one computer, so no server finds it", "write the path from the content folder"};
    case PathFault::leaves_root:
        return {"leads out of the content folder, so it was not followed",
                "put the file itself in the content folder"};
    case PathFault::doubled_base:
        return {fmt::format("makes the game look for {}", target.path), "leave out the first folder"};
    case PathFault::swallowed_character:
        return {fmt::format("has a backslash, which joins with the next character, so the game looks for {}",
                            quote(after_entity_escapes(target.written))),
                ""};
    case PathFault::backslash:
        return {"has a backslash, which the game may take for an escape", ""};
    case PathFault::leading_slash:
        return {"starts with a slash, and maybe the game does not accept that", "leave out the slash"};
    case PathFault::content_folder:
        return {"starts with a content folder's name, so it loads only from that folder",
                "leave out that folder"};
    case PathFault::space:
        return {"has a space, which splits it into failed downloads", "rename the file without spaces"};
    case PathFault::comma:
        return {"has a comma, at which the download can hang for a player who joins",
                "rename the file without commas"};
    case PathFault::odd_character:
        return {"has a character that not all systems write the same way, so maybe players do not get it",
                "rename the file in plain ASCII"};
    case PathFault::never_sent:
        return {"has a ~ or a second dot, so the game does not send it to players", "rename the file"};
    case PathFault::like_stock:
        return {"ends like halflife.wad or xeno.wad, so the game does not send it to players",
                "rename the file, and compile the map again"};
    case PathFault::too_long:
    case PathFault::none:
        break;
    }
    return {fmt::format("makes a path of {} bytes, and the game may cut it at {}", target.path.size(),
                        most.download_path_bytes),
            "move the file to a shorter path"};
}

Severity severity_of(const Needs& needs, const Reference& reference) {
    const Resolved& target = *reference.target;
    // Without a WAD, a player's game stops as it loads the map.
    if (reference.cause.key == "wad" && needs.doubt_of(reference) == nullptr &&
        (target.fault == PathFault::never_sent || target.fault == PathFault::like_stock)) {
        return Severity::error;
    }
    if (target.fault == PathFault::leading_slash && target.located.present()) {
        return Severity::note;
    }
    if (needs.doubt_of(reference) != nullptr || !cannot_load_as_written(reference)) {
        return Severity::warning;
    }
    const bool is_never_stock = target.fault == PathFault::absolute ||
                                target.fault == PathFault::doubled_base ||
                                (target.fault == PathFault::swallowed_character && target.located.present());
    // ../ into a sibling folder works on the mapper's own machine only.
    return is_never_stock || target.fault == PathFault::leaves_root ||
                   target.located.status == FileStatus::missing
               ? Severity::error
               : Severity::warning;
}

/// The names in an archive are Unicode, and other bytes would come out as another name.
bool cannot_be_packed(const MapFacts& facts, const Located& located) {
    return located.status == FileStatus::found && !facts.search().fresh_server &&
           !is_utf8(located.file->path);
}

void check_names_on_disk(const MapFacts& facts, Reporter& report) {
    const auto add = [&](const FaultSite& site, std::string_view path) {
        report.add(path_malformed, site,
                   fmt::format("the name {} is not UTF-8, so no archive can hold it", quote(path)),
                   "rename the file in plain ASCII");
    };
    const Needs& needs = facts.needs();
    for (const auto& [key, file] : needs.files) {
        if (file.is_published() && cannot_be_packed(facts, file.located)) {
            const Reference& reference = needs.best_reference(file);
            add(where_asked(needs, reference, lower(reference.target->written)), file.path);
        }
    }
    if (facts.res() == nullptr) {
        return;
    }
    for (const PlannedEntry& planned : facts.plan().res().entries) {
        const ResEntry& entry = *planned.entry;
        if (!is_utf8(entry.path) && planned.held_back == nullptr && needs.find(entry.file()) == nullptr &&
            cannot_be_packed(facts, facts.search().locate(entry.file()))) {
            add({.location = facts.plan().planned_map().res()->source->location_of(entry.written),
                 .subject = lower(entry.path)},
                entry.path);
        }
    }
}

bool is_worth_saying(const Needs& needs, const Reference& reference) {
    const Resolved& target = *reference.target;
    const NeededFile* file = reference.file != no_file ? &needs.files.at(reference.file) : nullptr;
    if (target.fault == PathFault::none) {
        return false;
    }
    if (file != nullptr && file->is_script) {
        return target.fault == PathFault::doubled_base || target.fault == PathFault::leaves_root;
    }
    return cannot_load_as_written(reference) ||
           (target.located.present() &&
            (!is_only_a_name(target.fault) || reference.request.delivery != Delivery::server_only));
}

void check_paths(const MapFacts& facts, Reporter& report) {
    check_names_on_disk(facts, report);
    const Needs& needs = facts.needs();
    for (const script::FileUse& use : facts.scripts().effects().files) {
        if (use.kind != script::FileUse::Kind::mention && use.value.ends_with('\n')) {
            report.add(path_malformed, Severity::note,
                       {.location = use.location, .subject = lower(trim(use.value))},
                       fmt::format("{} ends with a line break, which the game may take as part of the name",
                                   quote(trim(use.value))),
                       "put the closing quotes on the same line as the path");
        }
    }
    for (const Reference& reference : needs.references) {
        if (!is_worth_saying(needs, reference) ||
            (is_only_a_name(reference.target->fault) && cannot_be_packed(facts, reference.target->located))) {
            continue;
        }
        const Resolved& target = *reference.target;
        const auto [what, cure] = wording_of(target, facts.game().limits);
        const bool is_absent = !target.located.present() && target.fault > PathFault::swallowed_character;
        std::string help =
            target.suggestion.empty() ? std::string(cure) : "write " + quote(target.suggestion);
        if (reference.cause.parent != no_file) {
            help += "; it is needed as " + needs.chain(reference.cause);
        }
        report.add(path_malformed, severity_of(needs, reference),
                   where_asked(needs, reference, lower(target.written)),
                   fmt::format("{} {}{}", quote(target.written), what,
                               is_absent ? fmt::format("; {} was not found either", target.path) : ""),
                   help);
    }
}

} // namespace

RuleFamily path_rules() {
    return {RuleGroup::files, {&path_malformed}, check_paths};
}

} // namespace maplint
