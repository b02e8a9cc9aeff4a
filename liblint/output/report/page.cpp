#include "liblint/output/report/page.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/output/findings.h"
#include "liblint/output/report/drawing.h"
#include "liblint/output/report/html.h"
#include "liblint/output/version.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"
#include "report_assets.h"

#include <fmt/core.h>

#include <map>

namespace maplint {
namespace {

std::string findings_list(const std::vector<Finding>& findings) {
    std::string html;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const std::optional<EntityLabel>& entity = finding.first().entity;
        const std::string where =
            fmt::format("{}{}", file_name_of(finding.first().file),
                        finding.first().line != 0 ? fmt::format(":{}", finding.first().line) : "");
        html += fmt::format(
            R"(<li><button type="button" class="finding {0}" data-finding="{1}" aria-pressed="false"><span class="kind"><b>{0}</b> {2}</span>)"
            R"(<span>{3}</span><span class="where">{4}</span><span class="help">{5}</span></button></li>)"
            "\n",
            name_of(finding.severity), index, finding.rule->name, html_text(full_message(finding)),
            html_text(entity ? describe(*entity) + ", " + where : where), html_text(finding.help));
    }
    return html;
}

std::optional<std::uint64_t> size_on_disk(const NeededFile& file) {
    try {
        return file.located.file != nullptr ? std::optional(file.located.file->open()->size()) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::string files_table(const Needs& needs) {
    std::map<std::pair<bool, std::string_view>, std::string> rows;
    std::uint64_t packaged = 0;
    std::uint64_t downloaded = 0;
    for (const auto& [key, file] : needs.files) {
        if (!file.is_custom()) {
            continue;
        }
        const std::optional<std::uint64_t> size = size_on_disk(file);
        packaged += size.value_or(0);
        downloaded += file.delivery != Delivery::server_only || key.ends_with(".bsp") ? size.value_or(0) : 0;
        const std::string size_cell =
            size ? fmt::format("<td class=\"size\">{}</td>", byte_size(*size))
                 : fmt::format("<td class=\"size absent\">{}</td>", name_of(file.located.status));
        rows[{size.has_value(), key}] = fmt::format(
            "<tr><td>{}</td>{}<td>{}</td><td>{}</td></tr>\n", html_text(file.path), size_cell,
            file.belongs_in_res() ? "yes" : "", html_text(needs.describe(needs.best_reference(file).cause)));
    }
    std::string html =
        fmt::format("<p>{}: {} in the package, of which players download {}. Not shown: {}.</p>\n"
                    "<table><thead><tr><th>File</th><th class=\"size\">Size</th><th>.res</th><th>Needed "
                    "as</th></tr></thead><tbody>\n",
                    counted(rows.size(), "custom file"), byte_size(packaged), byte_size(downloaded),
                    counted(needs.files.size() - rows.size(), "stock file"));
    for (const auto& [order, row] : rows) {
        html += row;
    }
    return html + "</tbody></table>\n";
}

} // namespace

std::string report_page(const MapFacts& facts, const std::vector<Finding>& findings) {
    return fmt::format(
        fmt::runtime(report_assets::page), fmt::arg("name", html_text(file_name_of(facts.site().path))),
        fmt::arg("version", program_version()),
        fmt::arg(
            "summary",
            fmt::format("{}; {}.{}", tally(findings), counted(facts.map().block_count, "entity", "entities"),
                        facts.bsp() == nullptr ? " Report on the compiled map to see its geometry." : "")),
        fmt::arg("style", report_assets::style), fmt::arg("script", report_assets::script),
        fmt::arg("findings", findings_list(findings)), fmt::arg("views", draw_views(facts, findings)),
        fmt::arg("files", files_table(facts.needs())));
}

} // namespace maplint
