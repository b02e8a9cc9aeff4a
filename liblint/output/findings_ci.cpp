#include "liblint/output/findings.h"
#include "liblint/output/json.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include "liblint/rules/all_rules.h"
#include <fmt/core.h>
#include <nlohmann/json.hpp>

// The formats that code hosts read.
namespace maplint {
namespace {

std::string sarif_uri(std::string_view path) {
    std::string uri = path.starts_with('/') ? "file://" : "";
    if (path.starts_with("//")) {
        uri = "file:";
    } else if (is_absolute(path)) {
        uri = "file:///" + std::string(path.substr(0, 2));
        path.remove_prefix(2);
    }
    for (const char c : path) {
        uri += is_word_character(c) || c == '/' || c == '.' || c == '-'
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

/// In a SARIF message, braces are placeholders and [text](target) is a link.
Json sarif_text(std::string_view text) {
    return {{"text", replace_all(replace_all(replace_all(text, "{", "{{"), "}", "}}"), "](", "] (")}};
}

/// The lines of a .bsp are those of its entity text, which a code host cannot show.
bool has_real_line(const Finding& finding) {
    return finding.first().line != 0 && !iends_with(finding.first().file, ".bsp");
}

Json sarif_result(const Finding& finding) {
    std::string text;
    for (const std::string& line : message_lines(finding)) {
        text += (text.empty() ? "" : "\n") + printable(line);
    }
    Json location{{"artifactLocation", {{"uri", sarif_uri(finding.first().file)}}}};
    // GitHub refuses a result without a line, even for a file that has none.
    location["region"] = {{"startLine", std::max(finding.first().line, 1U)},
                          {"startColumn", std::max(finding.column_in_characters, 1U)}};
    return {{"ruleId", finding.rule->name},
            {"level", name_of(finding.severity)},
            {"message", sarif_text(text)},
            {"locations", Json::array({Json{{"physicalLocation", std::move(location)}}})}};
}

Json sarif_tool() {
    Json rules = Json::array();
    for (const Rule* rule : all_rules().rules) {
        rules.push_back({{"id", rule->name},
                         {"shortDescription", sarif_text(rule->summary)},
                         {"fullDescription", sarif_text(before(rule->unwrapped_help(), "\n"))},
                         {"help", sarif_text(rule->unwrapped_help())},
                         {"defaultConfiguration", {{"level", name_of(rule->severity)}}}});
    }
    return {{"driver", {{"name", "maplint"}, {"version", MAPLINT_VERSION}, {"rules", std::move(rules)}}}};
}

std::string github_data(std::string_view text) {
    return replace_all(printable(text), "%", "%25");
}

std::string github_property(std::string_view text) {
    return replace_all(replace_all(github_data(text), ":", "%3A"), ",", "%2C");
}

} // namespace

void write_sarif(const Outcome& outcome, Console& console) {
    Json notices = Json::array();
    for (const std::string& failure : outcome.failures) {
        notices.push_back({{"level", "error"}, {"message", sarif_text(printable(failure))}});
    }
    if (const std::string left_out = what_was_left_out(outcome); !left_out.empty()) {
        notices.push_back({{"level", "note"}, {"message", sarif_text(left_out)}});
    }
    const Json invocation{{"executionSuccessful", outcome.failures.empty()},
                          {"toolExecutionNotifications", std::move(notices)}};
    const Json run{{"tool", sarif_tool()},
                   {"columnKind", "unicodeCodePoints"},
                   {"invocations", Json::array({invocation})},
                   {"results", Json::array()}};
    const Json top{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", Json::array({run})}};
    write_json_list(
        top, outcome.findings.size(),
        [&](std::size_t index) { return json_text(sarif_result(outcome.findings[index])); }, console);
}

void write_github(const Outcome& outcome, Console& console) {
    for (const Finding* shown : without_repeats(outcome.findings).findings) {
        const Finding& finding = *shown;
        // A job's log shows only this text.
        std::vector<std::string> all = message_lines(finding);
        const Occurrence& first = finding.first();
        all.front() =
            fmt::format("{}{}: {} [{}]", first.file, first.line != 0 ? fmt::format(":{}", first.line) : "",
                        all.front(), finding.rule->name);
        if (!finding.map.empty() && finding.map != first.file) {
            all.push_back("in the map " + finding.map);
        }
        std::string text;
        for (const std::string& line : all) {
            text += (text.empty() ? "" : "%0A") + github_data(line);
        }
        console.write(
            fmt::format("::{} file={}{},title={}::{}\n",
                        finding.severity == Severity::note ? "notice" : name_of(finding.severity),
                        github_property(finding.first().file),
                        has_real_line(finding)
                            ? fmt::format(",line={},col={}", finding.first().line, finding.first().column)
                            : "",
                        finding.rule->name, text));
    }
    for (const std::string& failure : outcome.failures) {
        console.write(fmt::format("::error title=maplint::{}\n", github_data(failure)));
    }
    write_what_was_left_out(outcome, console);
}

} // namespace maplint
