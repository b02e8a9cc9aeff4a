#include "liblint/output/sync.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

void write_advice(Console& console, std::string_view map, std::string_view label, Style style,
                  std::string_view text) {
    const std::vector<std::string_view> parts = lines(text);
    console.write(fmt::format("{}: {}: {}\n", console.styled(map, Style::strong),
                              console.styled(label, style), printable(parts.front())));
    for (const std::string_view part : std::span(parts).subspan(1)) {
        console.line(part);
    }
}

} // namespace

void write_sync_result(std::string_view map, const SyncResult& result, Console& console) {
    for (const FileChange& change : result.changes) {
        if (!change.whole_file_is.empty()) {
            console.line(fmt::format("+++ {} (new): {}", to_utf8(change.path), change.whole_file_is),
                         Style::strong);
        } else {
            write_diff(to_utf8(change.path), change.is_new, change.before, change.after, console);
        }
    }
    for (const std::string& remark : result.remarks) {
        write_advice(console, map, "note", Style::note, printable(remark));
    }
    for (const std::string& refusal : result.refusals) {
        write_advice(console, map, "error", Style::error, refusal);
    }
}

std::string sync_summary(const SyncCounts& counts, bool only_check) {
    const auto [maps, changed, unfinished] = counts;
    std::string done = unfinished == 0 ? "Nothing to change" : "Nothing was changed";
    if (changed > 0) {
        done = fmt::format("{} {}", only_check ? "Would write" : "Wrote", counted(changed, "file"));
    }
    return unfinished == 0 ? done + "."
                           : fmt::format("{}; {} could not be finished.", done, counted(unfinished, "map"));
}

} // namespace maplint
