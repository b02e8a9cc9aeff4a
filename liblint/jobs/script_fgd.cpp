#include "liblint/jobs/script_fgd.h"

#include "fgd/from_script.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/base/wording.h"
#include "libmap/content/file_kind.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// Includes may climb as far as the content folder, or else a few folders.
fs::path root_for_script(const fs::path& script) {
    const std::vector<fs::path> folders = folders_upwards(script.parent_path());
    for (std::size_t level = 0; level + 1 < folders.size(); ++level) {
        if (iequals(to_utf8(absolute_path(folders[level]).filename()), "scripts")) {
            return folders[level + 1];
        }
    }
    return folders[std::min<std::size_t>(2, folders.size() - 1)];
}

struct ScriptClass {
    std::string name;
    std::optional<script::ClassKeys> keys; ///< None when its code was not found.
    fgd::Placed placed;
};

/// What one module, and perhaps a map that loads it, shows.
struct Survey {
    std::vector<ScriptClass> classes;
    std::vector<std::string> gaps;

    Survey() = default;
    /// With `map`, only the classes that it loads or places.
    Survey(const script::Module& module, const MapEntities* map) {
        note_gaps(module);
        for (const script::Registration& registration : module.effects().registrations) {
            const std::span<const EntityId> members =
                map != nullptr ? map->of_class(registration.classname) : std::span<const EntityId>{};
            const bool is_loaded = map == nullptr || registration.reached ||
                                   module.effects().uses_reflection || !members.empty();
            if (!is_loaded || module.registration_of(registration.classname) != &registration) {
                continue;
            }
            ScriptClass& found = classes.emplace_back(ScriptClass{registration.classname});
            if (registration.script_class != nullptr) {
                found.keys = module.keys_of(*registration.script_class);
            }
            std::ranges::for_each(members, [&](EntityId id) { found.placed.add((*map)[id]); });
        }
    }

private:
    void note_gaps(const script::Module& module) {
        for (const script::ModuleFile& file : module.files()) {
            if (file.script == nullptr) {
                gaps.push_back(
                    fmt::format("{} could not be read, so classes or keys may be missing", file.path));
                continue;
            }
            const script::Tokens& tokens = file.script->tokens;
            if (const Diagnostic* fault = tokens.imbalance ? &*tokens.imbalance : tokens.diagnostics.data();
                tokens.imbalance || !tokens.diagnostics.empty()) {
                gaps.push_back(fmt::format("{}: {}", file_and_line(fault->location), fault->message));
            }
        }
        for (const script::ComputedText& name : module.effects().computed_classes) {
            gaps.push_back(file_and_line(name.location) +
                           " registers a class whose name could not be worked out");
        }
    }
};

class ClassGatherer {
public:
    ClassGatherer(Session& session, const std::vector<std::string>& wanted)
        : session_(session), wanted_(wanted) {}

    void add(const Survey& survey) {
        std::ranges::for_each(survey.gaps, [this](const std::string& gap) { session_.remark(gap); });
        for (const ScriptClass& found : survey.classes) {
            if (!wanted_.empty() && std::ranges::count(wanted_, found.name) == 0) {
                continue;
            }
            const auto [index, is_new] = indexes_.try_emplace(found.name, classes_.size());
            ScriptClass& known =
                is_new ? classes_.emplace_back(ScriptClass{found.name}) : classes_[index->second];
            known.placed.add(found.placed);
            if (known.keys && found.keys) {
                known.keys->add(*found.keys);
            } else if (found.keys) {
                known.keys = found.keys;
            }
        }
    }

    /// `source` is what messages call the input.
    std::vector<fgd::EntityClass> finish(const std::string& source, const fgd::ClassSet* stock) {
        std::vector<fgd::EntityClass> described;
        for (const auto& [name, keys, placed] : classes_) {
            // With a map, the catch gets our own words for its keys.
            if (const fgd::BuiltinClass* builtin = stock != nullptr ? fgd::find_builtin(name) : nullptr) {
                described.push_back(builtin->definition);
            } else if (keys && fgd::is_plain_name(name)) {
                described.push_back(fgd::class_from_script(name, *keys, placed, stock));
                tell_left_out(name, *keys);
            } else {
                session_.remark(
                    fmt::format("{} was left out: {}", quote(name),
                                keys ? "an FGD cannot hold the name" : "its script class was not found"));
            }
        }
        const auto absent = std::ranges::find_if(
            wanted_, [this](const std::string& name) { return !indexes_.contains(name); });
        if (absent != wanted_.end() || described.empty()) {
            throw FileError(source, absent != wanted_.end()
                                        ? "it does not register " + quote(*absent)
                                        : "it registers no class that could be worked out");
        }
        return described;
    }

private:
    void tell_left_out(const std::string& name, const script::ClassKeys& keys) {
        for (const std::string& gap : keys.not_worked_out) {
            session_.remark(fmt::format("{}: could not work out {}", name, gap));
        }
        for (const script::ScriptKey& key : keys.keys) {
            if (!fgd::is_plain_name(key.name)) {
                session_.remark(fmt::format("{}: the key {} was left out, as an FGD cannot hold that name",
                                            name, quote(key.name)));
            }
        }
    }

    Session& session_;
    const std::vector<std::string>& wanted_;
    std::vector<ScriptClass> classes_;
    StringMap<std::size_t> indexes_;
};

} // namespace

std::vector<fgd::EntityClass> classes_of_script(Session& session, const std::string& name,
                                                const std::vector<std::string>& wanted) {
    const fs::path path = to_path(name);
    const auto reader = open_file(path);
    if (const std::optional<KnownKind> known = kind_of_file(*reader);
        known && known->kind != FileKind::script) {
        throw FileError(name, fmt::format("this is {}, and not a script; name the .as file", known->words));
    }
    const script::ScriptFile entry(read_plain_text(*reader, limits::script_file));
    const fs::path folder = root_for_script(path);
    const Root& root = session.store().disk().at(folder);
    const FileCache files;
    const std::vector<std::string> entries{
        to_utf8(absolute_path(path).lexically_relative(absolute_path(folder)))};
    const script::Module module(entries, [&](const std::string& included) -> const script::ScriptFile* {
        if (included == entries.front()) {
            return &entry;
        }
        const File* file = root.find(included);
        return file != nullptr ? files.script(*file).value.get() : nullptr;
    });
    ClassGatherer gatherer(session, wanted);
    gatherer.add({module, nullptr});
    return gatherer.finish(name, nullptr);
}

std::vector<fgd::EntityClass> classes_of_maps(Session& session, const std::vector<std::string>& wanted) {
    const std::vector<MapTask> tasks = session.tasks();
    std::vector<Survey> surveys(tasks.size());
    session.for_each_map(tasks, "Reading", [&](std::size_t index, const MapFile& file) {
        const MapFacts facts(tasks[index].site, file);
        surveys[index] = {*facts.scripts().module, &facts.entities()};
    });
    if (!session.failures().empty()) {
        throw UsageError("no FGD was written, because an input could not be read");
    }
    ClassGatherer gatherer(session, wanted);
    std::ranges::for_each(surveys, [&](const Survey& survey) { gatherer.add(survey); });
    return gatherer.finish(listed(session.request().paths), &tasks.front().site.around->classes.get());
}

} // namespace maplint
