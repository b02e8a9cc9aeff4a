#include "liblint/release/script_joining.h"

#include "liblint/game/scripts.h"
#include "libmap/base/disk.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::string include_line(std::string_view includer, std::string_view included) {
    return fmt::format(
        "#include \"{}\"",
        to_utf8(to_path(without_extension(included)).lexically_relative(to_path(includer).parent_path())));
}

/// FallCatch from fall_catch.as.
std::string prefix_from(std::string_view path) {
    std::string prefix;
    bool starts_word = true;
    for (const char c : lower(without_extension(file_name_of(path)))) {
        if (is_letter(c) || (is_digit(c) && !prefix.empty())) {
            prefix += starts_word && is_letter(c) ? static_cast<char>(c - ('a' - 'A')) : c;
        }
        starts_word = !is_letter(c);
    }
    return prefix.empty() ? "Other" : prefix;
}

std::string path_of(const script::Module& module, const script::Routine& function) {
    return std::ranges::find(module.files(), function.file, &script::ModuleFile::script)->path;
}

} // namespace

std::string map_script_value(std::string_view path) {
    path.remove_prefix(std::min(path.size(), scripts_folder.size()));
    return std::string(
        path.substr(0, path.size() - (path.ends_with(".as") && !path.ends_with(".as.as") ? 3 : 0)));
}

std::optional<std::string> why_it_would_clash(const MapFacts& facts, const std::string& path) {
    const MapScripts& scripts = facts.scripts();
    std::vector<std::string> paths = scripts.entry_paths();
    paths.push_back(path);
    const script::Module& joined = facts.site().around->module(paths);
    const bool is_unseen = facts.search().locate(path).file == nullptr;

    std::vector<std::string_view> clashing;
    std::string host;
    for (const std::string_view name : script_entry_points) {
        const auto present = scripts.module->entry_points(name);
        const bool comes =
            joined.entry_points(name).size() > present.size() || (is_unseen && name == "MapInit");
        if (comes && !present.empty()) {
            clashing.push_back(name);
            host = host.empty() ? path_of(*scripts.module, *present.front()) : host;
        }
    }
    const bool has_unseen = !scripts.unread.empty() || !scripts.missing.empty();
    if (clashing.empty() && !has_unseen) {
        return std::nullopt;
    }
    std::string text;
    if (clashing.empty()) {
        clashing.emplace_back("MapInit");
        host = scripts.unread.empty() ? scripts.missing.front() : scripts.unread.front();
        text = fmt::format(
            "the cfg was left alone: {} could not be read, and is taken to have a global MapInit, as {} has.",
            host, path);
    } else {
        text = fmt::format("the cfg was left alone: {} and {} both have a global {}.", host, path,
                           clashing.front());
    }
    text += " With two, none of the map's scripts would compile. Join them:";
    const bool host_is_stock = facts.search().locate(host).status == FileStatus::stock;
    if (host_is_stock) {
        text += fmt::format(
            "\n  copy {}, which is the game's own, to a new name in its folder, and load the copy", host);
    }
    const std::string_view edited = host_is_stock ? std::string_view("that copy") : host;
    text += fmt::format("\n  at the top of {}, add: {}", edited, include_line(host, path));
    for (const std::string_view name : clashing) {
        const std::string renamed = prefix_from(path) + std::string(name);
        text += fmt::format("\n  in {}, rename {} to {}\n  inside the {} of {}, add: {}();", path, name,
                            renamed, name, edited, renamed);
    }
    return text + fmt::format("\nIf other maps load {} with map_script, make these edits to a copy of it.",
                              map_script_value(path));
}

std::string how_to_include(const MapFacts& facts, const std::vector<Registrar>& registrars,
                           std::string_view classname) {
    const auto own = std::ranges::find_if(registrars, &Registrar::in_own_file);
    const std::string& path = (own != registrars.end() ? *own : registrars.front()).path;
    const script::Module& module = facts.site().around->module({path});
    const SourceLocation location = module.registration_of(classname)->location;
    std::string function = "the function that registers it";
    for (const script::Routine& routine : module.symbols().routines()) {
        const script::Range body = routine.declaration->body;
        if (routine.is_function() && routine.file->source.get() == location.source && !body.empty() &&
            routine.file->location_of(body.begin).offset <= location.offset &&
            location.offset <= routine.file->location_of(body.end - 1).offset) {
            function = routine.symbol->full_name + "();";
        }
    }
    const auto inits = facts.scripts().module->entry_points("MapInit");
    const std::string host = inits.empty() ? std::string(scripts_folder) + facts.site().name + ".as"
                                           : path_of(*facts.scripts().module, *inits.front());
    return fmt::format("{} registers {}, but not from a MapInit of its own, so a map_script line would not "
                       "do. {}:\n  at the top, add: {}\n  inside its MapInit, call: {}",
                       path, classname,
                       inits.empty() ? fmt::format("Write {}, and run sync again", host) : "Edit " + host,
                       include_line(host, path), function);
}

} // namespace maplint
