#include "liblint/jobs/pack/pack.h"
#include "liblint/output/deps.h"
#include "liblint/output/findings.h"
#include "libmap/base/wording.h"
#include "tools/maplint/commands.h"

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

/// Says why, when the archive must not be written.
std::optional<Status> refusal(Invocation& call, const Outcome& outcome, Status status) {
    const Arguments& arguments = call.arguments;
    Console& console = call.console;
    if (!outcome.failures.empty()) {
        console.error("nothing was written, because of the error above");
        return Status::unusable;
    }
    for (const MapSummary& map : outcome.maps) {
        if (!map.unreachable.empty()) {
            console.line(fmt::format("{} was not written, because {} cannot be read.", call.output,
                                     listed(map.unreachable)),
                         Style::error);
            return Status::problems;
        }
    }
    if (status != Status::success && !arguments.pack.force) {
        console.line(fmt::format("{} was not written. Fix the map, or pass --force.", call.output),
                     Style::error);
        return status;
    }
    return std::nullopt;
}

void write_release(Invocation& call, const PackList& files, std::optional<FileTime> fixed_time) {
    const std::string& output = call.output;
    Console& console = call.console;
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
    call.protect_inputs();
    const std::uint64_t size = write_archive(to_path(output), files, fixed_time, [&](std::size_t done) {
        console.progress("Packing", done, files.size());
    });
    console.line(fmt::format("Wrote {}: {}, {}.", output, counted(files.size(), "file"), byte_size(size)),
                 Style::strong);
    write_packed_folders(files, call.session.game().folders.scripts, console);
}

} // namespace

Status run_pack(Invocation& call) {
    const Arguments& arguments = call.arguments;
    Console& console = call.console;
    call.name_output(".zip");
    if (!is_writable_archive(call.output)) {
        throw UsageError("the name after -o must end in .zip or .7z");
    }
    const std::optional<FileTime> fixed_time = source_date_epoch();
    Status status = Status::success;
    if (arguments.syncs_first) {
        status = run_sync(call);
        console.write("\n");
        call.session.forget_files();
    }
    const CheckedPack checked =
        check_for_pack(call.session, arguments.pack, [&](const std::vector<std::string>& lines) {
            std::ranges::for_each(lines, [&](const std::string& line) { console.line(line); });
            console.write("\n");
        });
    write_text(checked.outcome, console);
    status = std::max(status, call.status_of(checked.outcome));
    if (const std::optional<Status> refused = refusal(call, checked.outcome, status)) {
        return *refused;
    }
    const PackContents contents = contents_of(call.session, checked);
    for (const std::string& line : contents.blind_lines) {
        console.line(line + ": note: this path has no fixed folder, so maybe its files are not packed; name "
                            "them under [files] in maplint.toml");
    }
    for (const std::string& line : held_back_lines(contents.held_back)) {
        console.write(wrapped("note: ", line));
    }
    write_release(call, contents.files, fixed_time);
    return status;
}

} // namespace maplint
