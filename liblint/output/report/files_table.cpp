#include "liblint/output/report/page.h"

#include "liblint/analysis/needs/held_back.h"
#include "liblint/output/report/html.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

struct FileRow {
    std::string path;
    Located located;
    bool is_download = false;
    bool belongs_in_res = false;
    bool is_in_res = false;
    std::string needed_as;
    const HoldReason* held_back = nullptr;
    bool is_needed = true;
};

/// By path in lower case.
std::map<std::string, FileRow> file_rows_of(const MapFacts& facts) {
    const Needs& needs = facts.needs();
    std::map<std::string, FileRow> rows;
    for (const auto& [key, file] : needs.files) {
        if (file.is_custom()) {
            rows[std::string(key)] = {.path = std::string(file.path),
                                      .located = file.located,
                                      .is_download =
                                          file.delivery != Delivery::server_only || key.ends_with(".bsp"),
                                      .belongs_in_res = file.belongs_in_res(),
                                      .needed_as = needs.describe(needs.best_reference(file).cause),
                                      .held_back = file.held_back};
        }
    }
    for (const ResEntry& entry :
         facts.res() != nullptr ? std::span(facts.res()->entries) : std::span<const ResEntry>()) {
        const std::string path = entry.file();
        const bool can_be_sent = !why_never_sent(facts.game(), entry.path);
        if (const Located located = can_be_sent ? facts.search().locate(path) : Located{};
            can_be_sent && located.status != FileStatus::stock) {
            // Only the compiled map shows which WADs players need.
            const bool may_be_needed = facts.bsp() == nullptr && iends_with(path, ".wad");
            rows.try_emplace(
                    lower(path),
                    FileRow{.path = path,
                            .located = located,
                            .belongs_in_res = may_be_needed,
                            .needed_as = may_be_needed
                                             ? "a WAD, unless the compiler puts its textures into the .bsp"
                                             : "only the .res lists it",
                            .is_needed = may_be_needed})
                .first->second.held_back =
                why_entry_is_held_back(facts.site(), path, located.file, needs.find(path));
        }
        if (const auto row = rows.find(lower(path)); row != rows.end()) {
            row->second.is_in_res = true;
            row->second.is_download |= can_be_sent;
        }
    }
    return rows;
}

std::string row_html(const FileRow& row, std::optional<std::uint64_t> size) {
    const std::uint64_t bytes = size.value_or(0);
    const bool is_unlisted = row.belongs_in_res && !row.is_in_res;
    const std::string_view absence = row.located.status == FileStatus::missing ? "missing" : "unknown";
    return fmt::format(
        R"(<tr class="{}{}{}"><td class="path">{}</td><td class="size" data-bytes="{}">{}</td>)"
        R"(<td class="belongs">{}</td><td class="listed">{}</td><td class="need">{}</td></tr>)"
        "\n",
        row.is_needed ? "needed" : "spare", size ? "" : " absent", is_unlisted ? " unlisted" : "",
        html_with_breaks(row.path), size ? std::to_string(bytes) : "-1",
        size ? byte_size(bytes) : std::string(absence), row.belongs_in_res ? "yes" : "no",
        row.is_in_res ? "yes" : "no",
        html_with_breaks(row.held_back == nullptr
                             ? row.needed_as
                             : fmt::format("{}; not packed: {}", row.needed_as, row.held_back->words)));
}

} // namespace

FilesTable files_table(const MapFacts& facts) {
    const std::map<std::string, FileRow> rows = file_rows_of(facts);
    std::string absent_rows;
    std::string present_rows;
    std::size_t absent = 0;
    std::uint64_t packed = 0;
    std::uint64_t downloaded = 0;
    for (const auto& [key, row] : rows) {
        const std::optional<std::uint64_t> size =
            row.located.file != nullptr ? facts.files().size_of(*row.located.file) : std::nullopt;
        absent += size ? 0 : 1;
        const std::uint64_t published = row.held_back == nullptr ? size.value_or(0) : 0;
        packed += published;
        downloaded += row.is_download ? published : 0;
        (size ? present_rows : absent_rows) += row_html(row, size);
    }
    const auto stock =
        std::ranges::count_if(facts.needs().files, [](const auto& file) { return !file.second.is_custom(); });
    return {counted(rows.size(), "file") + (absent > 0 ? fmt::format(", {} missing", absent) : ""),
            fmt::format("The release has {}, and players download {} of that. Not shown: {}.",
                        byte_size(packed), byte_size(downloaded),
                        counted(static_cast<std::size_t>(stock), "stock file")),
            absent_rows + present_rows};
}

} // namespace maplint
