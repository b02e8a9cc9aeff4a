#include "liblint/jobs/pack/archive_writer.h"

#include "liblint/game/folders.h"
#include "liblint/output/published.h"
#include "libmap/base/wording.h"
#include "tools/maplint/added_files.h"
#include "tools/maplint/campaign.h"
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

Status sync_first(Session& session) {
    std::vector<MapTask> jobs = session.jobs();
    if (session.options().campaign) {
        add_campaign(session, jobs);
    }
    const Status status = sync_jobs(session, std::move(jobs));
    session.console().write("\n");
    session.forget_files();
    return status;
}

/// Says why, when the archive must not be written.
std::optional<Status> refusal(Session& session, const Outcome& outcome, Status status) {
    const Arguments& options = session.options();
    Console& console = session.console();
    if (!outcome.failures.empty()) {
        console.error("nothing was written, because an input could not be read");
        return Status::unusable;
    }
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
    return std::nullopt;
}

void write_blind_lines(const Outcome& outcome, Console& console) {
    std::set<std::string> blind_lines;
    for (const MapSummary& map : outcome.maps) {
        blind_lines.insert(map.blind_lines.begin(), map.blind_lines.end());
    }
    for (const std::string& line : blind_lines) {
        console.line(fmt::format("{}: note: this path has no fixed folder, so its files may not be "
                                 "packed; name them under [files] in maplint.toml",
                                 line));
    }
}

/// What no finding has named, and no other map or --add brings.
HeldBackFiles held_back_unsaid(const Outcome& outcome, const PackList& packed) {
    StringSet settled;
    for (const Finding& finding : outcome.findings) {
        if (is_one_of(finding.rule->name, {"file-held-back", "res-entry-invalid"})) {
            std::ranges::for_each(finding.items,
                                  [&](const std::string& path) { settled.insert(lower(path)); });
        }
    }
    HeldBackFiles files;
    for (const MapSummary& map : outcome.maps) {
        std::ranges::copy_if(map.held_back, std::inserter(files, files.end()), [&](const auto& file) {
            return !settled.contains(lower(file.first)) && !packed.contains(release_path(file.first));
        });
    }
    return files;
}

void write_release(Session& session, const PackList& files, std::optional<FileTime> fixed_time) {
    const std::string& output = session.options().output;
    Console& console = session.console();
    if (std::error_code failure; files.empty()) {
        console.line(fmt::format("Nothing is new or changed, so {} was not written{}.", output,
                                 fs::exists(to_path(output), failure) ? "; the old one is still there" : ""),
                     Style::strong);
        return;
    }
    // Each is opened first, in case one of them is the archive itself.
    for (const auto& [path, file] : files) {
        file->open();
    }
    session.protect_inputs();
    const std::uint64_t size = write_archive(to_path(output), files, fixed_time, [&](std::size_t done) {
        console.progress("Packing", done, files.size());
    });
    console.line(fmt::format("Wrote {}: {}, {}.", output, counted(files.size(), "file"), byte_size(size)),
                 Style::strong);
    write_packed_folders(files, console);
}

} // namespace

Status run_pack(Session& session) {
    const Arguments& options = session.options();
    Console& console = session.console();
    if (!is_writable_archive(options.output)) {
        throw UsageError("the name after -o must end in .zip or .7z");
    }
    const std::optional<FileTime> fixed_time = source_date_epoch();
    const Status sync_status = options.syncs_first ? sync_first(session) : Status::success;

    const std::unique_ptr<const EarlierRelease> earlier = open_earlier_release(session);
    std::vector<MapTask> jobs = session.jobs();
    if (options.campaign) {
        std::ranges::for_each(add_campaign(session, jobs),
                              [&](const std::string& line) { console.line(line); });
        console.write("\n");
    }
    compare_with(earlier.get(), jobs, console);
    PackList files = find_added_files(session, jobs);
    const Outcome outcome = run_rules(
        session, {.jobs = jobs, .widest = Scope::release, .earlier = earlier.get(), .added_files = files});
    write_text(outcome, console);

    const Status status = std::max(sync_status, status_of(outcome, options.strict));
    if (const std::optional<Status> refused = refusal(session, outcome, status)) {
        return *refused;
    }
    for (const MapSummary& map : outcome.maps) {
        merge(files, map.files);
    }
    write_blind_lines(outcome, console);
    for (const std::string& line : held_back_lines(held_back_unsaid(outcome, files))) {
        console.write(wrapped("note: ", line));
    }
    write_release(session, options.patch && outcome.changes ? outcome.changes->patch() : files, fixed_time);
    return status;
}

} // namespace maplint
