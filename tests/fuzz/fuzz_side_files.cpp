#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/lists.h"
#include "libmap/content/map_cfg.h"
#include "libmap/content/res_file.h"
#include "libmap/content/server_text.h"
#include "libmap/content/stock_list.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_side_files(std::string_view bytes) {
    const auto source = source_of(bytes);
    require_located(MapCfg(source).diagnostics);
    const ResFile res(source);
    require_located(res.diagnostics);
    require(res.end <= bytes.size());
    for (const ListKind kind : {ListKind::replacements, ListKind::sentences, ListKind::detail_textures,
                                ListKind::weapon_hud, ListKind::muzzle_flash, ListKind::overview}) {
        const ListFile list(source, kind);
        require_located(list.diagnostics);
        for (const ListEntry& entry : list.entries) {
            require(!contains("/" + join_path("sound/", entry.value).value_or("") + "/", "/../"));
        }
    }
    for (const CfgLine& command : read_console_commands(res)) {
        require(!command.name.empty());
    }
    require(read_map_cycle(res).size() <= bytes.size());
    require(read_plugin_list(res).size() <= bytes.size());
    const StockList stock(*source);
    require(stock.textures_of("a.wad") == nullptr || stock.has_file("a.wad"));
    require(stock.files_in("sound/").size() <= bytes.size());
}
