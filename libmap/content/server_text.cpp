#include "libmap/content/server_text.h"

#include "libmap/formats/game_tokenizer.h"

namespace maplint {
namespace {

/// The console cuts a line at each ; outside quotes, before it looks for comments.
std::vector<std::string_view> commands_of(std::string_view line) {
    std::vector<std::string_view> commands;
    bool in_quotes = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        in_quotes ^= line[at] == '"';
        if (line[at] == ';' && !in_quotes) {
            commands.push_back(line.substr(start, at - start));
            start = at + 1;
        }
    }
    commands.push_back(line.substr(start));
    return commands;
}

} // namespace

std::vector<CfgLine> read_console_commands(const SideFile& file) {
    std::vector<CfgLine> commands;
    for (const std::string_view line : lines(file.text())) {
        for (const std::string_view command : commands_of(line)) {
            GameTokenizer tokens(command, 0);
            if (const std::string_view name = tokens.next().text; !name.empty()) {
                commands.push_back({name, tokens.next().text, file.source->location_of(name)});
            }
        }
    }
    return commands;
}

std::vector<CfgLine> read_map_cycle(const SideFile& file) {
    std::vector<CfgLine> maps;
    for (const std::string_view line : lines(file.text())) {
        GameTokenizer tokens(line, 0);
        for (std::string_view name = tokens.next().text; !name.empty(); name = tokens.next().text) {
            maps.push_back({name, tokens.next().text, file.source->location_of(name)});
        }
    }
    return maps;
}

std::vector<std::string_view> read_plugin_list(const SideFile& file) {
    std::vector<std::string_view> scripts;
    GameTokenizer tokens(file.text(), bom_size(file.text()));
    bool is_a_script = false;
    for (GameTokenizer::Token token = tokens.next(); !token.at_end(); token = tokens.next()) {
        if (is_a_script) {
            scripts.push_back(trim(token.text));
        }
        is_a_script = iequals(token.text, "script");
    }
    return scripts;
}

} // namespace maplint
