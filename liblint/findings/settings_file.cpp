#include "liblint/findings/settings_file.h"

#include "liblint/site/install/game_finder.h"
#include "libmap/base/nearest.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

namespace maplint {
namespace {

constexpr std::int64_t settings_version = 1;

class SettingsReader {
public:
    SettingsReader(SettingsFile& file, const fs::path& folder, const RuleList& rules)
        : file_(file), folder_(folder), rules_(rules) {}

    void read() {
        const toml::table top = parse();
        if (const toml::node* version = top.get("version");
            version != nullptr && version->value_exact<std::int64_t>() != settings_version) {
            fail(version->source(),
                 fmt::format("this maplint reads only version = {}; the file may be from a newer one",
                             settings_version));
        }
        allow_only(top, {"version", "game", "mod", "roots", "stock", "fgds", "script_api", "follow_links",
                         "severity", "ignore", "files"});
        file_.content_paths = {path_list(top.get("roots")),    one_path(top.get("game")),
                               one_path(top.get("stock")),     path_list(top.get("fgds")),
                               is_on(top.get("follow_links")), one_path(top.get("script_api"))};
        if (const toml::node* mod = top.get("mod")) {
            file_.content_paths.mod = text(*mod);
            if (!is_mod_name(file_.content_paths.mod)) {
                fail(mod->source(), "this must be the name of a game's folder, such as \"cstrike\"");
            }
        }
        for (const auto& [name, value] : table(top.get("severity"), "[severity]")) {
            file_.severities[&rule(name.str(), name.source())] = severity(value);
        }
        for (const auto& [pattern, value] :
             table(top.get("files"), "[files], with a list of paths for each map's name")) {
            file_.files_by_map_pattern.emplace_back(pattern.str(), strings(&value));
        }
        if (const toml::node* ignores = top.get("ignore")) {
            if (!ignores->is_array()) {
                fail(ignores->source(),
                     "write each ignore as an [[ignore]] table, with two pairs of brackets");
            }
            for (const toml::node& ignore : *ignores->as_array()) {
                add_ignore(table(&ignore, "[[ignore]]"));
            }
        }
    }

private:
    [[noreturn]] void fail(const toml::source_region& where, std::string_view message) const {
        throw FileError(fmt::format("{}:{}:{}", file_.source->name(), where.begin.line, where.begin.column),
                        message);
    }

    toml::table parse() const {
        const std::string_view text = file_.source->text();
        // The parser recurses once for each part of a dotted key.
        constexpr std::ptrdiff_t most_dots = 1000;
        if (std::ranges::any_of(lines(text), [](std::string_view line) {
                return std::ranges::count(line, '.') > most_dots;
            })) {
            throw FileError(file_.source->name(),
                            "a line has more than 1000 dots; put each item of a list on its own line");
        }
        if (contains(trim(text), "\r") && !contains(text, "\n")) {
            throw FileError(
                file_.source->name(),
                "its lines end with a lone CR; save it with Windows (CRLF) or Unix (LF) line endings");
        }
        try {
            return toml::parse(text);
        } catch (const toml::parse_error& error) {
            const std::vector<std::string_view> all = lines(text);
            const std::size_t line = error.source().begin.line;
            const bool has_backslash = line >= 1 && line <= all.size() && contains(all[line - 1], "\\");
            fail(error.source(),
                 std::string(error.description()) +
                     (has_backslash ? "; write a Windows path in 'single quotes', or with forward slashes"
                                    : ""));
        }
    }

    void allow_only(const toml::table& settings, const std::vector<std::string_view>& names) const {
        for (const auto& [key, value] : settings) {
            if (std::ranges::find(names, key.str()) != names.end()) {
                continue;
            }
            const auto near = key.str() == "entity" && std::ranges::count(names, "entities") > 0
                                  ? std::optional<std::string_view>("entities")
                                  : nearest(key.str(), names);
            fail(key.source(),
                 fmt::format("there is no setting {}; {}", quote(key.str()),
                             near ? "did you mean " + quote(*near) + "?"
                                  : "the settings here are " + listed_in_full(std::vector<std::string>(
                                                                   names.begin(), names.end()))));
        }
    }

    const toml::table& table(const toml::node* node, std::string_view heading) const {
        static const toml::table nothing;
        if (node != nullptr && !node->is_table()) {
            fail(node->source(), fmt::format("this must be a table: {}", heading));
        }
        return node != nullptr ? *node->as_table() : nothing;
    }

    std::string text(const toml::node& node) const {
        if (!node.is_string()) {
            fail(node.source(), "this must be text in quotes");
        }
        const std::string& value = node.as_string()->get();
        if (std::ranges::any_of(value, [](char c) { return is_blank(c) && c != ' '; })) {
            fail(node.source(), "a backslash here makes a control character; write a Windows path in 'single "
                                "quotes', or with forward slashes");
        }
        return value;
    }

    bool is_on(const toml::node* node) const {
        if (node != nullptr && !node->is_boolean()) {
            fail(node->source(), "this must be true or false, without quotes");
        }
        return node != nullptr && node->as_boolean()->get();
    }

    /// One string will do for a list of one.
    std::vector<std::string> strings(const toml::node* node) const {
        std::vector<std::string> values;
        if (node != nullptr && node->is_array()) {
            for (const toml::node& item : *node->as_array()) {
                values.push_back(text(item));
            }
        } else if (node != nullptr) {
            values.push_back(text(*node));
        }
        return values;
    }

    std::string from_folder(const std::string& path) const {
        const std::string forward = replace_all(path, "\\", "/");
        return to_utf8(
            normal_path(to_path(path).has_root_directory() ? to_path(forward) : folder_ / to_path(forward)));
    }

    std::string one_path(const toml::node* node) const {
        return node == nullptr || text(*node).empty() ? "" : from_folder(text(*node));
    }

    std::vector<std::string> path_list(const toml::node* node) const {
        std::vector<std::string> values = strings(node);
        std::ranges::transform(values, values.begin(),
                               [this](const std::string& value) { return from_folder(value); });
        return values;
    }

    const Rule& rule(std::string_view name, const toml::source_region& where) const {
        const Rule* found = rules_.find(name);
        if (found == nullptr) {
            fail(where, rules_.no_such_rule(name));
        }
        return *found;
    }

    std::optional<Severity> severity(const toml::node& node) const {
        const std::string name = text(node);
        for (const Severity known : {Severity::error, Severity::warning, Severity::note}) {
            if (name == name_of(known)) {
                return known;
            }
        }
        if (name != "off") {
            fail(node.source(),
                 fmt::format("{} is not a severity; write \"error\", \"warning\", \"note\" or \"off\"",
                             quote(name)));
        }
        return std::nullopt;
    }

    void add_ignore(const toml::table& settings) {
        allow_only(settings, {"rules", "maps", "entities", "reason"});
        Ignore& ignore = file_.ignores.emplace_back();
        for (const std::string& name : strings(settings.get("rules"))) {
            ignore.rules.push_back(&rule(name, settings.get("rules")->source()));
        }
        ignore.maps = strings(settings.get("maps"));
        ignore.entities = strings(settings.get("entities"));
        if (ignore.rules.empty() && ignore.maps.empty() && ignore.entities.empty()) {
            fail(settings.source(), "this ignore would hide every finding; give it rules, maps or entities");
        }
        if (lines_.empty()) {
            lines_ = lines(file_.source->text());
        }
        ignore.location = file_.source->location_of(lines_.at(settings.source().begin.line - 1));
    }

    SettingsFile& file_;
    const fs::path& folder_;
    const RuleList& rules_;
    std::vector<std::string_view> lines_;
};

std::string toml_text(const std::string& text) {
    std::ostringstream out;
    out << toml::value<std::string>(text);
    return out.str();
}

std::string setting_line(std::string_view name, const std::vector<std::string>& values, bool is_list,
                         std::string_view example) {
    std::string joined;
    for (const std::string& value : values) {
        if (!value.empty()) {
            joined += (joined.empty() ? "" : ", ") + toml_text(value);
        }
    }
    const std::string shown = joined.empty() ? std::string(example) : joined;
    const std::string line = fmt::format("{} = {}", name, is_list ? "[" + shown + "]" : shown);
    return joined.empty() ? "# " + line : line;
}

} // namespace

std::vector<std::string> SettingsFile::extra_files_of(std::string_view map_name) const {
    std::vector<std::string> files;
    for (const auto& [pattern, listed_files] : files_by_map_pattern) {
        if (matches_wildcard(pattern, map_name)) {
            files.insert(files.end(), listed_files.begin(), listed_files.end());
        }
    }
    return files;
}

SettingsFile read_settings_file(std::shared_ptr<const Source> source, const fs::path& folder,
                                const RuleList& rules) {
    SettingsFile file{std::move(source)};
    SettingsReader(file, folder, rules).read();
    return file;
}

std::string with_more_settings(std::string_view settings, const ContentPaths& content_paths) {
    std::string text(settings);
    const auto name_in = [](std::string_view line) { return std::string(trim(before(line, "="))); };
    const std::string starter = starter_settings(content_paths);
    for (const std::string_view line : lines(starter)) {
        const std::string name = name_in(line);
        if (line.empty() || line.starts_with('#') || name == "version") {
            continue;
        }
        const std::vector<std::string_view> old = lines(text);
        const auto set = std::ranges::find(old, name, name_in);
        const auto example = std::ranges::find(old, "# " + name, name_in);
        if (set == old.end() && example != old.end()) {
            text.replace(static_cast<std::size_t>(example->data() - text.data()), trim(*example).size(),
                         line);
        } else if (set == old.end() || trim(*set) != line) {
            throw FileError(
                std::string(settings_file_name),
                fmt::format("it exists already, and was left as it is; to change it, write there: {}", line));
        }
    }
    return text;
}

std::string starter_settings(const ContentPaths& content_paths) {
    return fmt::format(R"(# Settings of maplint for the maps in this folder and below. Flags win over them.
# Paths start at this file. Write a Windows path in 'single quotes'.
version = {}

# The folder that holds svencoop and svencoop_addon, or Half-Life's.
{}

# The game, where no folder tells: svencoop, valve, cstrike, gearbox, dod, tfc, or the folder of another mod.
{}

# Content folders, searched in order. New .cfg and .res files go into the first.
{}

# What ships with the game, from `maplint stock`. Without it, svencoop is taken as it is.
# Half-Life and its mods need it for sync and pack.
{}

# FGDs besides the game's own.
{}

# The game's API file, with which scripts are compiled. Without it, outputdocs.txt in a content folder.
{}

# Follow links that lead out of the content folders. On Windows they are always followed.
{}follow_links = true

# "error", "warning", "note" or "off". `maplint explain` lists the rules.
# [severity]
# target-missing = "note"

# Findings that you have decided to keep. Leave out a list to match everything.
# [[ignore]]
# rules = ["catch-on-floor"]
# maps = ["mymap*"]
# entities = ["pit_catch"]
# reason = "The ramp is meant to send players back."

# Files that a script loads by a path that maplint cannot work out, by map name.
# [files]
# "mymap*" = ["sound/mymap/voice_*.wav"]
)",
                       settings_version,
                       setting_line("game", {content_paths.game_folder}, false,
                                    R"('C:\Program Files (x86)\Steam\steamapps\common\Sven Co-op')"),
                       setting_line("mod", {content_paths.mod}, false, "'cstrike'"),
                       setting_line("roots", content_paths.roots, true, "'content'"),
                       setting_line("stock", {content_paths.stock}, false, "'stock.txt'"),
                       setting_line("fgds", content_paths.fgds, true, "'my_entities.fgd'"),
                       setting_line("script_api", {content_paths.script_api}, false, "'outputdocs.txt'"),
                       content_paths.follows_links ? "" : "# ");
}

} // namespace maplint
