#include "libmap/formats/sources.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_editor_files(std::string_view bytes) {
    const Map map = is_jmf(bytes) ? read_jmf(source_of(bytes)) : read_rmf(source_of(bytes));
    require(map.entities.size() + map.dropped.size() == map.block_count);
}
