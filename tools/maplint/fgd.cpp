#include "fgd/from_script.h"
#include "fgd/writer.h"
#include "liblint/analysis/game_folder.h"
#include "liblint/reporter.h"
#include "libmap/base/nearest.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/file_kind.h"
#include "tools/maplint/commands.h"

namespace maplint {
namespace {

std::vector<fgd::EntityClass> known_classes(const Options& options) {
    fgd::ClassSet described;
    for (const std::string& path : options.content_paths.fgds) {
        described.load(to_path(path));
    }
    described.link();
    std::vector<fgd::EntityClass> classes;
    for (const std::string& name :
         options.classes.empty() ? std::vector{std::string(fgd::fall_catch::classname)} : options.classes) {
        if (const fgd::BuiltinClass* builtin = fgd::find_builtin(name)) {
            classes.push_back(builtin->definition);
        } else if (std::optional<fgd::EntityClass> found = described.standalone(name)) {
            classes.push_back(std::move(*found));
        } else {
            std::vector<std::string_view> names = described.names();
            names.insert(names.end(), {fgd::fall_catch::classname, fgd::hurt::classname});
            throw UsageError(
                fmt::format("there is no class {}; {}", quote(name),
                            suggest(nearest(name, names), "trigger_fall_catch and trigger_hurt are built in, "
                                                          "and --fgd or --from-script gives others")));
        }
    }
    return classes;
}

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

class ScriptClasses {
public:
    explicit ScriptClasses(Session& session) : session_(session), name_(session.options().from_script) {
        const fs::path path = to_path(name_);
        const auto reader = open_file(path);
        if (const std::optional<KnownKind> known = kind_of_file(*reader);
            known && known->kind != FileKind::script) {
            throw FileError(name_,
                            fmt::format("this is {}, and not a script; name the .as file", known->words));
        }
        entry_.emplace(read_plain_text(*reader, limits::script_file));
        const fs::path folder = root_for_script(path);
        const Root& root = session.workspace().root_at(folder);
        const std::vector<std::string> entries{
            to_utf8(absolute_path(path).lexically_relative(absolute_path(folder)))};
        module_.emplace(entries, [&](const std::string& wanted) -> const script::ScriptFile* {
            const File* file = wanted == entries.front() ? nullptr : root.find(wanted);
            if (file == nullptr) {
                return wanted == entries.front() ? &*entry_ : nullptr;
            }
            return files_.script(*file).value.get();
        });
        tell_gaps(*module_);
        gather(*module_);
    }

    std::vector<fgd::EntityClass> take() { return std::move(classes_); }

private:
    void tell(const std::string& text) {
        session_.console().remark(fmt::format("{}: {}", file_name_of(name_), text));
    }

    void tell_gaps(const script::Module& module) {
        for (const script::ModuleFile& file : module.files()) {
            if (file.script == nullptr) {
                tell(fmt::format("the include {} could not be read, so keys may be lacking",
                                 quote(file.include.name)));
            } else if (const script::Tokens& tokens = file.script->tokens;
                       tokens.imbalance || !tokens.diagnostics.empty()) {
                const Diagnostic& first = tokens.imbalance ? *tokens.imbalance : tokens.diagnostics.front();
                tell(fmt::format("{}:{}: {}", file_name_of(file.path),
                                 first.location.source->position(first.location.offset).line, first.message));
            }
        }
        if (!module.effects().computed_classes.empty()) {
            tell("it registers a class whose name could not be worked out");
        }
    }

    void gather(const script::Module& module) {
        const std::vector<std::string>& wanted = session_.options().classes;
        StringSet seen;
        for (const script::Registration& registration : module.effects().registrations) {
            const std::string& name = registration.classname;
            if ((!wanted.empty() && std::ranges::find(wanted, name) == wanted.end()) ||
                !seen.insert(name).second) {
                continue;
            }
            if (registration.script_class == nullptr || !fgd::is_plain_name(name)) {
                tell(fmt::format("{} was left out: {}", quote(name),
                                 registration.script_class == nullptr ? "its script class was not found"
                                                                      : "an FGD cannot hold the name"));
                continue;
            }
            const script::ClassKeys& keys = module.keys_of(*registration.script_class);
            classes_.push_back(fgd::class_from_script(name, keys));
            for (const std::string& gap : keys.not_worked_out) {
                tell(fmt::format("{}: could not work out {}", name, gap));
            }
            for (const script::ScriptKey& key : keys.keys) {
                if (!fgd::is_plain_name(key.name)) {
                    tell(fmt::format("{}: the key {} was left out, as an FGD cannot hold that name", name,
                                     quote(key.name)));
                }
            }
        }
        const auto absent =
            std::ranges::find_if(wanted, [&](const std::string& name) { return !seen.contains(name); });
        if (absent != wanted.end() || classes_.empty()) {
            throw FileError(name_, absent != wanted.end() ? "it does not register " + quote(*absent)
                                                          : "it registers no class that could be worked out");
        }
    }

    Session& session_;
    const std::string& name_;
    FileCache files_;
    std::optional<script::ScriptFile> entry_;
    std::optional<script::Module> module_;
    std::vector<fgd::EntityClass> classes_;
};

} // namespace

Status run_fgd(Session& session) {
    const Options& options = session.options();
    const std::map<std::string_view, fgd::Editor> editors{{"hammer", fgd::Editor::hammer},
                                                          {"jack", fgd::Editor::jack},
                                                          {"trenchbroom", fgd::Editor::trenchbroom}};
    session.deliver(
        fgd::write_fgd(options.from_script.empty() ? known_classes(options) : ScriptClasses(session).take(),
                       editors.at(options.editor)));
    return Status::success;
}

} // namespace maplint
