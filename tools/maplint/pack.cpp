#include "liblint/release/pack.h"

#include "libmap/base/wording.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/releases.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>

namespace maplint {
namespace {

/// The time that build systems set, so that a build gives the same bytes on every machine.
std::optional<FileTime> source_date_epoch() {
    const char* text = std::getenv("SOURCE_DATE_EPOCH");
    if (text == nullptr || *text == '\0') {
        return std::nullopt;
    }
    const std::string_view digits = text;
    std::uint32_t seconds = 0;
    if (const auto [end, failure] = std::from_chars(text, text + digits.size(), seconds);
        failure != std::errc() || end != text + digits.size()) {
        throw UsageError("SOURCE_DATE_EPOCH must be a whole number of seconds since 1970");
    }
    return FileTime(std::chrono::seconds(seconds));
}

} // namespace

Status run_pack(Session& session) {
    const Options& options = session.options();
    Console& console = session.console();
    if (!is_writable_archive(options.output)) {
        throw UsageError("the name after -o must end in .zip or .7z");
    }
    const std::optional<FileTime> fixed_time = source_date_epoch();
    const std::unique_ptr<const EarlierRelease> earlier = open_earlier_release(session);
    std::vector<Job> jobs = session.jobs();
    compare_with(earlier.get(), jobs, console);
    const Outcome outcome =
        run_rules(session, {.jobs = jobs, .widest = Scope::release, .earlier = earlier.get()});
    write_text(outcome, console);
    if (!outcome.failures.empty()) {
        console.error("nothing was written, because an input could not be read");
        return Status::unusable;
    }
    const Status status = status_of(outcome, options.strict);
    for (const MapSummary& map : outcome.maps) {
        if (!map.unreachable.empty()) {
            console.line(fmt::format("{} was not written, because {} cannot be read.", options.output,
                                     listed(map.unreachable, 4)),
                         Style::error);
            return Status::problems;
        }
    }
    if (status != Status::success && !options.force) {
        console.line(fmt::format("{} was not written. Fix the map, or pass --force.", options.output),
                     Style::error);
        return status;
    }
    PackList files;
    std::set<std::string> blind_lines;
    for (const MapSummary& map : outcome.maps) {
        merge(files, map.files);
        blind_lines.insert(map.blind_lines.begin(), map.blind_lines.end());
    }
    for (const std::string& line : blind_lines) {
        console.line(fmt::format("{}: note: this path has no constant folder, so its files may not be "
                                 "packed; name them under [files] in maplint.toml",
                                 line));
    }
    if (options.patch && outcome.changes) {
        files = outcome.changes->patch();
    }
    if (files.empty()) {
        std::error_code failure;
        console.line(
            fmt::format("Nothing is new or changed, so {} was not written{}.", options.output,
                        fs::exists(to_path(options.output), failure) ? "; the old one is still there" : ""),
            Style::strong);
        return status;
    }
    // Each is opened first, in case one of them is the archive itself.
    for (const auto& [path, file] : files) {
        file->open();
    }
    session.protect_inputs();
    const std::uint64_t size =
        write_archive(to_path(options.output), files, fixed_time,
                      [&](std::size_t done) { console.progress("Packing", done, files.size()); });
    console.line(
        fmt::format("Wrote {}: {}, {}.", options.output, counted(files.size(), "file"), byte_size(size)),
        Style::strong);
    return status;
}

} // namespace maplint
