#include "libmap/formats/entity_text.h"
#include "libmap/formats/sources.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_map_text(std::string_view bytes) {
    const auto source = source_of(bytes);
    for (const auto read : {read_entity_text, read_map_text}) {
        const Map map = read(source);
        require_located(map.diagnostics);
        for (const Entity& entity : map.entities) {
            require(entity.location.offset < bytes.size() &&
                    !std::isnan(entity.origin().x + entity.angles().y));
        }
    }
}
