#include "liblint/findings/occurrence_id.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

// Users have stored these spellings, so they stay as they are whatever the messages come to say.
namespace maplint {
namespace {

struct RenamedSubject {
    std::string_view rule;
    std::string_view subject;
    std::string_view stored_as;
};

constexpr auto renamed_subjects = std::to_array<RenamedSubject>({
    {"check-incomplete", "loops", "respawn loops"},
    {"limit-exceeded", "brush_models", "brush models"},
    {"limit-exceeded", "models", "models and sprites"},
    {"res-too-long", "", ".res"},
    {"spawn-missing", "", "spawn points"},
    {"syntax", "hulls", "collision tree"},
});

std::string stored_entity(const Entity& entity) {
    constexpr std::size_t longest = 120;
    std::string classname(entity.classname.empty() ? "entity" : entity.classname.substr(0, longest));
    const std::string_view name = entity.targetname;
    if (name.empty()) {
        return classname;
    }
    return fmt::format("{} \"{}{}\"", classname, name.substr(0, longest), name.size() > longest ? "..." : "");
}

std::string stored_subject(const Rule& rule, Severity severity, const FaultSite& site,
                           std::string_view message) {
    switch (site.merge) {
    case Merge::same_key:
        return fmt::format("{} {}{}{}", site.entity->classname, site.key, site.subject.empty() ? "" : " ",
                           site.subject);
    case Merge::same_file:
        return fmt::format("{}: {}",
                           rule.name == "file-case" ? ".res" : file_name_of(site.location.source->name()),
                           site.subject);
    case Merge::same_words:
        return fmt::format("{}: {}", file_name_of(site.location.source->name()), message);
    case Merge::namesakes:
        if (site.other == nullptr) {
            return stored_entity(*site.entity);
        }
        return stored_entity(*site.other) + (site.only_leads_there ? "" : ", " + stored_entity(*site.entity));
    case Merge::same_subject:
        break;
    }
    for (const RenamedSubject& renamed : renamed_subjects) {
        if (renamed.rule == rule.name && renamed.subject == site.subject) {
            return std::string(renamed.stored_as);
        }
    }
    return rule.name == "file-missing" && severity == Severity::note ? "script: " + site.subject
                                                                     : site.subject;
}

} // namespace

OccurrenceId version_1_id_of(const Rule& rule, Severity severity, const FaultSite& site,
                             std::string_view message) {
    OccurrenceId id{std::string(rule.name), stored_subject(rule, severity, site, message)};
    if (id.subject.empty() && site.entity != nullptr) {
        id.classname = site.entity->classname;
        id.targetname = site.entity->targetname;
        id.key = site.key;
    }
    return id;
}

} // namespace maplint
