#include "tools/maplint/invocation.h"
#include "libmap/base/staged_file.h"
#include "libmap/content/file_kind.h"

#include <fmt/core.h>

namespace maplint {

Invocation::Invocation(const Arguments& given, Console& out)
    : output_watch_(to_path(given.output)), arguments(given), console(out),
      session(given, {std::bind_front(&Console::error, &out), std::bind_front(&Console::remark, &out),
                      std::bind_front(&Console::progress, &out), given.verbose ? log_step : nullptr}) {
    if (std::error_code failure;
        is_content_name(given.output) && fs::exists(to_path(given.output), failure)) {
        throw UsageError(fmt::format(
            "-o {} would replace a map or one of its files; give the output another name", given.output));
    }
}

Status Invocation::status_of(const Outcome& outcome) const {
    const bool fails =
        outcome.count(Severity::error) > 0 || (arguments.strict && outcome.count(Severity::warning) > 0);
    return fails ? Status::problems : Status::success;
}

void Invocation::name_output(std::string_view extension, bool (*may_replace)(std::string_view start)) {
    if (!output.empty()) {
        return;
    }
    const Input first = expand_input(arguments.paths.front()).front();
    output = to_utf8(first.is_stem ? first.path.filename() : first.path.stem()) + std::string(extension);
    if (std::error_code failure;
        fs::exists(fs::symlink_status(to_path(output), failure)) &&
        (may_replace == nullptr || !may_replace(open_file(to_path(output))->read_start(limits::kib)))) {
        throw UsageError(fmt::format("{0} is there already; to replace it, pass -o {0}", output));
    }
}

void Invocation::deliver(std::string_view text) const {
    if (output.empty()) {
        console.write(text);
    } else {
        protect_inputs();
        console.line(
            fmt::format("{} {}", write_file(to_path(output), text) ? "Wrote" : "Up to date:", output));
    }
}

void Invocation::protect_inputs() const {
    if (output_watch_.was_read()) {
        throw UsageError(
            fmt::format("-o {} would replace a file that this command reads; give the output another name",
                        arguments.output));
    }
}

} // namespace maplint
