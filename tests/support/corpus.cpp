#include "tests/support/corpus.h"

#include "libgame/game.h"
#include "liblint/site/map_file.h"
#include "libmap/base/disk.h"
#include "libplay/entities/kinds.h"
#include "tests/support/builders.h"

#include <algorithm>
#include <cstdlib>

namespace maplint::test {

std::string corpus_path(const std::string& inner) {
    const char* folder = std::getenv("MAPLINT_CORPUS");
    return folder != nullptr ? to_utf8((fs::path(folder) / inner).lexically_normal()) : "";
}

bool has_corpus() {
    return fs::exists(corpus_path("games"));
}

std::vector<std::string> corpus_files(const std::string& folder, const std::string& extension) {
    std::vector<std::string> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(corpus_path(folder))) {
        if (entry.path().extension() == extension) {
            paths.push_back(to_utf8(entry.path()));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::string entity_text_of(const std::string& bsp) {
    return std::string(text_field(bsp, static_cast<std::size_t>(int_field(bsp, 4)),
                                  static_cast<std::size_t>(int_field(bsp, 8))));
}

std::string with_entity_text(const std::string& bsp, const std::string& text) {
    Packer copy{bsp};
    copy.put_at(4, static_cast<std::int32_t>(bsp.size()))
        .put_at(8, static_cast<std::int32_t>(text.size() + 1));
    return copy.bytes + text + '\0';
}

std::string with_more_entities(const std::string& bsp, const std::string& more) {
    return with_entity_text(bsp, entity_text_of(bsp) + "\n" + more);
}

Vec3 first_spawn(const std::string& map_path) {
    const MapFile file = read_map_file(open_file(map_path));
    return std::ranges::max(
               file.map.entities, {},
               [](const Entity& entity) {
                   const ClassTraits& traits = default_game().classes.traits_of(entity.classname);
                   return std::tuple(
                       traits.spawn_tier > 0, traits.spawn_tier == 1,
                       !make_behaviour({entity, default_game(), traits, PlayMode::cooperative}, true)
                            ->profile()
                            .starts_off);
               })
        .origin();
}

} // namespace maplint::test
