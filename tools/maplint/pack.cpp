#include "liblint/release/pack.h"

#include "libmap/base/wording.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// Given a source, pack takes the map that was compiled from it.
void use_compiled_map(Session& session, Job& job) {
    if (iends_with(job.site.path, ".bsp")) {
        return;
    }
    const File* compiled = job.site.side_file(".bsp").file;
    if (compiled == nullptr) {
        throw FileError(job.site.path, "a release needs the compiled map, and there is no " + job.site.name +
                                           ".bsp beside it or in maps/");
    }
    std::error_code failure;
    const bool is_stale = fs::last_write_time(to_path(compiled->display()), failure) <
                          fs::last_write_time(to_path(job.site.path), failure);
    session.console().remark(fmt::format("packing {}{}", compiled->display(),
                                         is_stale ? ", which is older than " + job.site.path : ""));
    job.site.path = compiled->display();
    job.site.compiled = compiled;
}

} // namespace

Status run_pack(Session& session) {
    const Options& options = session.options();
    Console& console = session.console();
    if (!is_writable_archive(options.output)) {
        throw UsageError("the name after -o must end in .zip or .7z");
    }
    std::vector<Job> jobs = session.jobs();
    for (Job& job : jobs) {
        use_compiled_map(session, job);
    }
    const Outcome outcome = run_rules(session, {.jobs = jobs, .widest = Scope::release, .will_pack = true});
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
    const std::uint64_t size = write_archive(to_path(options.output), files, [&](std::size_t done) {
        console.progress("Packing", done, files.size());
    });
    console.line(
        fmt::format("Wrote {}: {}, {}.", options.output, counted(files.size(), "file"), byte_size(size)),
        Style::strong);
    return status;
}

} // namespace maplint
