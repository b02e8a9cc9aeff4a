#include "liblint/findings/baseline.h"
#include "libmap/base/text.h"

namespace maplint {
namespace {

// Version 1 joined all that it knew of a finding into its subject, in a way that the rule chose. These are
// the rules and words of that release, so nothing here changes again.

std::string text_after(std::string_view text, std::string_view mark) {
    return std::string(contains(text, mark) ? text.substr(text.find(mark) + mark.size()) : "");
}

/// From `classname "targetname"`. A name that was cut short is not known.
std::optional<std::string> name_in(std::string_view entity) {
    const std::string name = text_after(entity, " \"");
    return name.ends_with("...\"") ? std::nullopt : std::optional(name.substr(0, name.rfind('"')));
}

void read_entity(PartialEntry& entry, std::string_view entity) {
    entry.classname = before(entity, " \"");
    entry.targetname = name_in(entity);
}

/// "file: rest". Returns the rest.
std::string read_file_name(PartialEntry& entry, std::string_view subject) {
    entry.file = lower(before(subject, ": "));
    return text_after(subject, ": ");
}

void read_syntax(PartialEntry& entry, const std::string& subject) {
    entry.takes_errors = false;
    if (contains(subject, ": ")) {
        // The rest is a message, whose words may have changed.
        read_file_name(entry, subject);
        entry.takes = PartialEntry::Takes::one_message;
    } else {
        entry.subject = subject == "collision tree" ? "hulls" : subject;
    }
    if (subject.ends_with(".mdl")) {
        entry.rules.emplace_back("file-damaged");
    }
}

std::string plain_subject(std::string_view rule, const std::string& subject) {
    constexpr auto renamed = std::to_array<std::array<std::string_view, 3>>({
        {"check-incomplete", "respawn loops", "loops"},
        {"limit-exceeded", "brush models", "brush_models"},
        {"limit-exceeded", "models and sprites", "models"},
        {"res-too-long", ".res", ""},
        {"spawn-missing", "spawn points", ""},
    });
    for (const auto& [its_rule, stored, now] : renamed) {
        if (rule == its_rule && subject == stored) {
            return std::string(now);
        }
    }
    return rule == "file-missing" && subject.starts_with("script: ") ? text_after(subject, ": ") : subject;
}

} // namespace

PartialEntry migrate_from_version_1(const std::string& map, const OccurrenceId& stored, std::size_t count) {
    PartialEntry entry{stored, count, {stored.rule}};
    const std::string& rule = stored.rule;
    const std::string& subject = stored.subject;
    if (subject.empty()) {
        return {stored,
                count,
                {rule},
                "",
                stored.classname,
                stored.targetname,
                stored.key,
                {},
                PartialEntry::Takes::counted};
    }
    if (is_one_of(rule, {"key-unknown", "flag-unknown", "value-not-number"})) {
        // "classname key value"; an unknown key has no value, and may have spaces.
        const std::string rest = text_after(subject, " ");
        entry.classname = before(subject, " ");
        entry.key = rule == "key-unknown" ? rest : std::string(before(rest, " "));
        entry.subject = rule == "key-unknown" ? "" : text_after(rest, " ");
    } else if (is_one_of(rule, {"never-enabled", "spawn-blocked", "spawn-in-hurt", "spawn-in-liquid",
                                "spawn-no-footing"})) {
        read_entity(entry, subject);
    } else if (rule == "respawn-loop") {
        // The catch, and then the spawn point. A catch without a name is now known by its position.
        const std::size_t spawn = std::min(subject.rfind(", info_player_"), subject.size() - 1);
        read_entity(entry, text_after(subject.substr(spawn), ", "));
        entry.subject =
            contains(subject.substr(0, spawn), "\"") ? name_in(subject.substr(0, spawn)) : std::nullopt;
    } else if (rule == "trigger-loop") {
        entry.subject = name_in(subject);
    } else if (rule == "script-path-unresolved") {
        entry.subject = read_file_name(entry, subject);
    } else if (rule == "file-case" && subject.starts_with(".res: ")) {
        entry.file = map + ".res";
        entry.subject = text_after(subject, ": ");
    } else if (rule == "syntax") {
        read_syntax(entry, subject);
    } else {
        entry.subject = plain_subject(rule, subject);
    }
    return entry;
}

} // namespace maplint
