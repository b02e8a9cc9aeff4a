#include "liblint/output/report/page.h"

#include "liblint/output/findings.h"
#include "liblint/output/report/html.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"
#include "report_assets.h"

#include <fmt/core.h>

namespace maplint {

std::string report_page(const MapFacts& facts, const Outcome& outcome) {
    const FilesTable files = files_table(facts);
    const Drawing drawing = draw_views(facts);
    return fmt::format(
        fmt::runtime(report_assets::page), fmt::arg("name", html_text(file_name_of(facts.site().path))),
        fmt::arg("version", MAPLINT_VERSION), fmt::arg("tally", tally(outcome.findings)),
        fmt::arg("entities", counted(facts.map().block_count, "entity", "entities")),
        fmt::arg("left_out", html_text(what_was_left_out(outcome))),
        fmt::arg("findings", findings_list(outcome.findings) + route_card(facts)),
        fmt::arg("views", drawing.figures), fmt::arg("legend", drawing.legend),
        fmt::arg("file_counts", files.counts), fmt::arg("file_totals", files.totals),
        fmt::arg("file_rows", files.rows), fmt::arg("style", report_assets::style),
        fmt::arg("script", fmt::format("{}\n{}\n{}", report_assets::view_script,
                                       report_assets::findings_script, report_assets::files_script)));
}

} // namespace maplint
