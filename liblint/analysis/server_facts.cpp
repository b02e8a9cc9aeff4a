#include "liblint/analysis/server_facts.h"

#include "liblint/game/server_files.h"

namespace maplint {

ServerFacts::ServerFacts(const Surroundings& surroundings, const std::vector<const Root*>& audited_roots)
    : around(surroundings) {
    for (const Root* root : audited_roots) {
        std::ranges::copy_if(root->tree_under("").files, std::back_inserter(files),
                             [](const File* file) { return is_map_content(file->path); });
    }
    for (const MapListKind& kind : map_list_kinds) {
        const Located located = around.search.locate(kind.file);
        if (located.obstacle != nullptr) {
            throw FileError(kind.file, located.obstacle->words());
        }
        if (located.file == nullptr) {
            continue;
        }
        for (const Setting& line :
             lists.emplace_back(located.file->open()->read_all(limits::list_file)).settings) {
            if (kind.command.empty() || (iequals(line.name, kind.command) && !line.value.empty())) {
                listed_maps.push_back(
                    {kind.command.empty() ? line.name : line.value, kind.file, line.location});
            }
        }
    }
}

} // namespace maplint
