#include "liblint/analysis/compile/last_compile.h"
#include "liblint/analysis/compile/solids.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/compiled_map/compiler_advice.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule compile_failed{
    "compile-failed",
    Severity::error,
    "The last compile failed",
    R"(
A compiler left MAP.err beside the map, or MAP.log shows one that did not end. The .bsp is then absent, old or
half made, though it may look whole. `sync` writes nothing for such a map. A leak is `map-leaked`.

A compile no longer counts once the source has been saved again, but a half-made .bsp still does. Nor does
it count beside a whole .bsp of nearly the same time, since a copy or a git clone gives files new times in any order.
)",
    {"RAD stopped, and left \"Exceeded MAX_PATCHES\" in mymap.err.", "The compile left no .err."}};

constexpr Rule compile_warning{
    "compile-warning",
    Severity::warning,
    "A compiler warned of something that players will see",
    R"(
The last run in MAP.log has a warning that shows in the game, such as too many light styles on a face, or an
illegal brush. The compilers' other warnings are notes.
)",
    {"The log of the compile warns of too many light styles on a face.", "The log has no warning."}};

/// The brush that the message names, or else the message's own line.
FaultSite site_of_message(const MapFacts& facts, const CompilerMessage& message, std::string subject) {
    FaultSite site{.location = message.location,
                   .subject = std::move(subject),
                   .spot = message.position(),
                   .only_leads_there = true};
    const std::optional<BrushNumber> number = message.brush();
    const File* file = facts.last_compile().source;
    const Map* source = number && file != nullptr ? facts.other_form(*file) : nullptr;
    if (!number || source == nullptr) {
        return site;
    }
    const auto numbers_of = [](const SourceBrush& brush) { return std::pair(brush.entity, brush.number); };
    const std::pair wanted(number->entity, number->brush);
    if (const auto brush = std::ranges::lower_bound(source->brushes, wanted, {}, numbers_of);
        brush != source->brushes.end() && numbers_of(*brush) == wanted) {
        const Solid solid = solid_of(*source, *brush);
        site.entity = solid.entity;
        site.location = brush->location;
        site.spot = solid.position();
    }
    return site;
}

/// RAD stops at a wrong alignment, and BSP may hang on one. Only CSG's warning names the brush.
const CompilerMessage* alignment_warning(const LastCompile& last) {
    for (const CompileStage& stage : last.stages) {
        for (const CompilerMessage& warning : stage.warnings) {
            if (contains(warning.text, last.stop ? "Bad surface extents" : "Malformed texture alignment") &&
                warning.brush()) {
                return &warning;
            }
        }
    }
    return nullptr;
}

void report_failure(const MapFacts& facts, const CompilerMessage& failure, Reporter& report) {
    const LastCompile& last = facts.last_compile();
    const bool may_be_alignment = last.stop || istarts_with(failure.text, "Malformed face") ||
                                  istarts_with(failure.text, "Bad Surface");
    const CompilerMessage* cause = may_be_alignment && !failure.brush() ? alignment_warning(last) : nullptr;
    const FaultSite site = site_of_message(facts, cause != nullptr ? *cause : failure, "");
    const CompilerAdvice* advice =
        advice_on_error(cause != nullptr && last.stop ? cause->text : failure.text);
    std::string message = last.failure_words();
    if (const std::optional<BrushNumber> number = cause != nullptr ? cause->brush() : std::nullopt) {
        message +=
            fmt::format("; CSG warned of a texture on brush {} of entity {}", number->brush, number->entity);
    }
    if (site.entity != nullptr && site.spot) {
        message += "; the brush is at " + show(*site.spot);
    }
    report.add(compile_failed, site, message,
               fmt::format("{}; then compile again",
                           advice != nullptr ? advice->help
                                             : "read the end of the compiler's log, and fix what it names"));
}

/// Warnings that differ only in their numbers and quoted names are of one kind.
std::string kind_of_warning(std::string_view text) {
    constexpr std::size_t longest = 120;
    std::string kind;
    bool is_quoted = false;
    for (const char c : text.substr(0, longest)) {
        is_quoted = is_quoted != (c == '\'' || c == '"');
        kind += is_letter(c) && !is_quoted ? std::string(1, lower(c)) : "";
    }
    return kind;
}

void report_warnings(const MapFacts& facts, const CompileStage& stage, Reporter& report) {
    constexpr std::size_t most = 2000;
    constexpr std::size_t longest = 200;
    for (const CompilerMessage& warning :
         std::span(stage.warnings).first(std::min(most, stage.warnings.size()))) {
        const CompilerAdvice* advice = advice_on_warning(warning.text);
        const Severity severity = advice != nullptr ? Severity::warning : Severity::note;
        if (report.wants(compile_warning, severity)) {
            report.add(compile_warning, severity,
                       site_of_message(facts, warning,
                                       advice != nullptr ? std::string(advice->mark)
                                                         : kind_of_warning(warning.text)),
                       fmt::format("{} warned \"{}\"{}{}", warning.program.substr(0, longest),
                                   warning.text.substr(0, longest), advice != nullptr ? ", so " : "",
                                   advice != nullptr ? advice->effect : ""),
                       std::string(advice != nullptr ? advice->help : ""));
        }
    }
}

void check_compiler_messages(const MapFacts& facts, Reporter& report) {
    const LastCompile& last = facts.last_compile();
    if (const std::optional<CompilerMessage>& failure = last.stop ? last.stop : last.error) {
        report_failure(facts, *failure, report);
    } else if (!last.leaked) {
        std::ranges::for_each(last.stages,
                              [&](const CompileStage& stage) { report_warnings(facts, stage, report); });
    }
    if (const auto encoding = last.log_text ? foreign_encoding(last.log_text->text()) : std::nullopt) {
        report.add(compile_warning, {.subject = "encoding", .file = last.log_text->name()},
                   fmt::format("this log is saved as {}, so its warnings were not read", *encoding),
                   "let the compilers write the log themselves");
    }
}

} // namespace

RuleFamily compiler_message_rules() {
    return {RuleGroup::compiled_map, {&compile_failed, &compile_warning}, check_compiler_messages};
}

} // namespace maplint
