#include "liblint/jobs/check.h"
#include "liblint/output/findings.h"
#include "liblint/output/pointfile.h"
#include "libmap/base/staged_file.h"
#include "libmap/base/wording.h"
#include "tools/maplint/commands.h"
#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

/// The compiler gives its own pointfile the map's name.
bool may_show_a_leak(const fs::path& path, const Outcome& outcome) {
    std::error_code failure;
    const bool has_leak = std::ranges::any_of(
        outcome.findings, [](const Finding& one) { return one.rule->name == "map-leaked"; });
    return iequals(to_utf8(path.stem()), outcome.maps.front().name) &&
           (has_leak ||
            (fs::exists(path, failure) && fs::exists(fs::path(path).replace_extension(".err"), failure)));
}

void write_pointfile(Invocation& call, const Outcome& outcome) {
    const std::string& name = call.arguments.pointfile;
    if (outcome.maps.size() > 1) {
        call.session.fail(fmt::format("--pointfile takes one map, and there are {}", outcome.maps.size()));
    } else if (!outcome.maps.empty() && may_show_a_leak(to_path(name), outcome)) {
        call.console.remark(name + " was not written, since the compiler's line to a leak has that name");
    } else if (!outcome.maps.empty()) {
        const std::vector<Vec3> places = places_of(outcome.findings);
        write_file(to_path(name), pointfile_text(places, iends_with(name, ".lin") ? PointfileForm::lines
                                                                                  : PointfileForm::points));
        call.console.remark(fmt::format("wrote {} to {}", counted(places.size(), "mark"), name));
    }
}

} // namespace

Status run_check(Invocation& call) {
    const std::string& pointfile = call.arguments.pointfile;
    if (!pointfile.empty() && !iends_with(pointfile, ".pts") && !iends_with(pointfile, ".lin")) {
        throw UsageError("the name after --pointfile must end in .pts or .lin");
    }
    const Outcome outcome = check_paths(call.session);
    Status status = call.status_of(outcome);
    if (const fs::path path = to_path(call.arguments.write_baseline);
        !path.empty() && outcome.failures.empty()) {
        call.console.remark(fmt::format("wrote {} to {}",
                                        counted(store_in_baseline(path, outcome), "finding"), to_utf8(path)));
        status = Status::success;
    } else if (!path.empty()) {
        call.console.error("the baseline was not written, because an input could not be read");
    }
    const std::map<std::string_view, decltype(&write_text)> writers{
        {"text", write_text}, {"json", write_json}, {"sarif", write_sarif}, {"github", write_github}};
    writers.at(call.arguments.format)(outcome, call.console);
    if (!pointfile.empty()) {
        write_pointfile(call, outcome);
    }
    return status;
}

} // namespace maplint
