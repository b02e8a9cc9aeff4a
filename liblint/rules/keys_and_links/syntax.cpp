#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/release/server_facts.h"
#include "liblint/analysis/release/wider_facts.h"
#include "liblint/rules/shared_findings.h"

namespace maplint {

const Rule syntax{"syntax",
                  Severity::error,
                  "The game cannot read a text or a file",
                  R"(
A quote or brace has no partner, a key has no value, or an entity has no class. It is an error where the
game refuses the map, and a warning where the game reads it wrongly. The keys of such an entity are not
checked. In a .map, the faces must be in the format that "mapversion" names. In a .bsp, text after the last entity
is a warning.

It is also a warning for a file that is saved in a form that the game cannot read, such as UTF-16; for a
damaged WAD or collision tree; and for a wrong class in an FGD.
)",
                  {R"(func_door (brush) "speed")", R"(func_door (brush) "speed" "100")"}};

namespace {

/// The entity that a place in the map's own text lies in.
const Entity* entity_around(const Map& map, SourceLocation location) {
    if (location.source != map.source.get()) {
        return nullptr;
    }
    const auto after = std::ranges::upper_bound(map.entities, location.offset, {},
                                                [](const Entity& entity) { return entity.location.offset; });
    return after != map.entities.begin() && std::prev(after)->damaged ? &*std::prev(after) : nullptr;
}

/// For a file other than the map.
void add_diagnostics(const std::vector<Diagnostic>& diagnostics, Reporter& report,
                     Severity most = Severity::error) {
    for (const Diagnostic& diagnostic : diagnostics) {
        report.add(syntax, std::max(most, diagnostic.severity),
                   {.location = diagnostic.location,
                    .subject = line_as_subject(diagnostic.location),
                    .merge = Merge::same_words},
                   diagnostic.message, diagnostic.help);
    }
}

void check_syntax(const MapFacts& facts, Reporter& report) {
    const Map& map = facts.map();
    for (const Diagnostic& diagnostic : map.diagnostics) {
        report.add(syntax, diagnostic.severity,
                   {.entity = entity_around(map, diagnostic.location), .location = diagnostic.location},
                   diagnostic.message, diagnostic.help);
    }
    if (map.form == MapForm::fragment) {
        return;
    }
    for (const Entity& entity : map.entities) {
        if (!entity.targetname.empty() && entity.targetname == entity.classname) {
            const Name* name = facts.links().names().find(entity.targetname);
            report.add(syntax, name != nullptr && !name->links.empty() ? Severity::warning : Severity::note,
                       {&entity, "targetname"},
                       "the game skips a value that equals the classname, so this entity has no name",
                       "give it another name");
        }
    }
    for (const SideFile* file :
         std::initializer_list<const SideFile*>{facts.cfg(), facts.skill_cfg(), facts.res()}) {
        if (file != nullptr) {
            add_diagnostics(file->diagnostics, report);
        }
    }
    for (const script::ModuleFile& file : facts.scripts().module->files()) {
        if (file.script != nullptr) {
            add_diagnostics(file.script->tokens.diagnostics, report, Severity::warning);
        }
    }
    for (const LoadedEntities& loaded : facts.scripts().loaded) {
        if (loaded.map != nullptr) {
            add_diagnostics(loaded.map->diagnostics, report, Severity::warning);
        } else {
            report.add(syntax, Severity::warning,
                       {.subject = lower(loaded.file->path), .file = loaded.file->display()},
                       "these entities cannot be read: " + facts.files().entities(*loaded.file).damage, "");
        }
    }
    for (const ListFile* list : facts.needs().lists) {
        add_diagnostics(list->diagnostics, report);
    }
    for (const auto& [file, reason] : facts.needs().damaged) {
        report.add(syntax, Severity::warning, {.subject = lower(file->path), .file = file->display()},
                   fmt::format("{} cannot be read: {}", file->path, reason),
                   "replace the file with an undamaged copy; the files that it names were not checked");
    }
}

void check_file_syntax(const FileFacts& file, Reporter& report) {
    add_diagnostics(file.diagnostics, report, Severity::warning);
}

void check_map_lists(const ServerFacts& server, Reporter& report) {
    for (const SideFile& list : server.lists) {
        add_diagnostics(list.diagnostics, report);
    }
}

} // namespace

void report_damaged_tree(const MapFacts& facts, std::string_view reason, Reporter& report) {
    // Then limit-exceeded speaks, and a new compile would not help.
    if (facts.bsp() != nullptr && facts.bsp()->count(Lump::clipnodes) > most_clipnodes) {
        return;
    }
    report.add(syntax, Severity::warning, {.subject = "hulls"},
               fmt::format("the map's collision tree is damaged: {}", reason),
               "compile the map again; spawn points, catches and the way to the end were not checked");
}

RuleFamily syntax_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&syntax},
            .check_map = check_syntax,
            .check_file = check_file_syntax,
            .check_server = check_map_lists,
            .judges_fragments = true};
}

} // namespace maplint
