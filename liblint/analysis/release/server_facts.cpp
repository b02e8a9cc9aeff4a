#include "liblint/analysis/release/server_facts.h"

#include "libgame/publishing.h"
#include "libmap/content/server_text.h"

#include <set>

namespace maplint {
namespace {

class ServerReader {
public:
    ServerReader(const Layout& layout, const FileCache& cache)
        : server_{layout, cache}, names_(layout.game->server) {}

    ServerFacts read(const std::vector<const Root*>& audited_roots) {
        for (const Root* root : audited_roots) {
            std::ranges::copy_if(
                root->tree_under("").files, std::back_inserter(server_.files),
                [this](const File* file) { return is_map_content(*server_.layout.game, file->path); });
        }
        for (const std::string_view name : names_.startup_cfgs) {
            run_cfg(name, Use::startup);
        }
        const std::string_view cycle_name = file_of(names_.map_cycle);
        if (const std::optional<SideFile> cycle = open(cycle_name, Use::map_list)) {
            for (const CfgLine& line : read_map_cycle(*cycle)) {
                server_.listed_maps.push_back({line.name, cycle_name, line.location});
            }
        }
        run_cfg(file_of(names_.map_votes), Use::map_list);
        if (const std::optional<SideFile> plugins = open(file_of(names_.plugin_list), Use::other_list)) {
            for (const std::string_view script : read_plugin_list(*plugins)) {
                const std::string file = std::string(script) + (script.ends_with(".as") ? "" : ".as");
                server_.plugin_scripts.push_back(join_path(names_.plugins, file).value_or(file));
            }
        }
        if (const std::optional<SideFile> settings = open(names_.default_cfg, Use::other_list)) {
            server_.default_cfg = std::make_unique<const MapCfg>(settings->source);
        }
        return std::move(server_);
    }

private:
    /// No finding is made on a startup file, since it would show a line that may hold a password.
    enum class Use : std::uint8_t { startup, map_list, other_list };

    /// None when it is absent, cannot be read, or has been read before.
    std::optional<SideFile> open(std::string_view name, Use use) {
        const Located located = server_.layout.search.locate(join_path("", name).value_or(""));
        if (located.access_fault == nullptr &&
            (located.file == nullptr || !opened_.emplace(located.file, use).second)) {
            return std::nullopt;
        }
        try {
            if (located.access_fault != nullptr) {
                throw FileError(name, located.access_fault->words());
            }
            server_.settings_files.push_back(located.file);
            return keep(SideFile(located.file->open()->read_all(limits::list_file)), use);
        } catch (const FileError& error) {
            if (use == Use::map_list) {
                throw;
            }
            server_.unread.emplace_back(error.what());
            return std::nullopt;
        }
    }

    SideFile keep(SideFile file, Use use) {
        if (!file.readable) {
            server_.unread.push_back(file.source->name() + " is not plain text");
        }
        if (use == Use::map_list) {
            const std::vector<CfgLine> commands = read_console_commands(file);
            file.warn_of_mark_and_line_endings(commands.empty() ? "" : commands.front().name);
        }
        server_.texts.push_back(file.source);
        if (use != Use::startup) {
            server_.lists.push_back(file);
        }
        return file;
    }

    void run_cfg(std::string_view name, Use use, std::size_t depth = 0) {
        const std::optional<SideFile> cfg = open(name, use);
        for (const CfgLine& command : cfg ? read_console_commands(*cfg) : std::vector<CfgLine>{}) {
            if (command.value.empty()) {
                continue;
            }
            if (iequals(command.name, "exec")) {
                limits::include_depth.enforce(depth + 1, name);
                run_cfg(command.value, Use::startup, depth + 1);
            } else if (iequals(command.name, names_.add_vote_command)) {
                server_.listed_maps.push_back({command.value, name, command.location});
            } else {
                settings_[lower(command.name)] = command.value;
            }
        }
    }

    std::string_view file_of(const ServerList& list) const {
        const auto set = settings_.find(list.setting);
        return set != settings_.end() ? set->second : list.usual_file;
    }

    ServerFacts server_;
    const ServerFiles& names_;
    std::set<std::pair<const File*, Use>> opened_;
    StringMap<std::string_view> settings_;
};

} // namespace

ServerFacts read_server(const Layout& layout, const FileCache& cache,
                        const std::vector<const Root*>& audited_roots) {
    return ServerReader(layout, cache).read(audited_roots);
}

} // namespace maplint
