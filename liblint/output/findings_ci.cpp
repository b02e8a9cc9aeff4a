#include "liblint/output/findings.h"
#include "liblint/output/json.h"
#include "liblint/output/version.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

// The formats that code hosts read.
namespace maplint {
namespace {

std::string sarif_uri(std::string_view path) {
    std::string uri = path.starts_with('/') ? "file://" : "";
    if (is_absolute(path)) {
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
std::string sarif_text(std::string_view text) {
    return fmt::format(
        R"({{"text": {}}})",
        json_string(replace_all(replace_all(replace_all(text, "{", "{{"), "}", "}}"), "](", "] (")));
}

/// The lines of a .bsp are those of its entity text, which a code host cannot show.
bool has_real_line(const Finding& finding) {
    return finding.line != 0 && !iends_with(finding.file, ".bsp");
}

std::string sarif_result(const Finding& finding) {
    std::string text;
    for (const std::string& line : message_lines(finding)) {
        text += (text.empty() ? "" : "\n") + printable(line);
    }
    const std::string region = has_real_line(finding)
                                   ? fmt::format(R"(, "region": {{"startLine": {}, "startColumn": {}}})",
                                                 finding.line, finding.column)
                                   : "";
    return fmt::format(
        R"({{"ruleId": "{}", "level": "{}", "message": {}, "locations": [{{"physicalLocation": {{"artifactLocation": {{"uri": "{}"}}{}}}}}]}})",
        finding.rule->name, name_of(finding.severity), sarif_text(text), sarif_uri(finding.file), region);
}

std::string github_data(std::string_view text) {
    return replace_all(printable(text), "%", "%25");
}

std::string github_property(std::string_view text) {
    return replace_all(replace_all(github_data(text), ":", "%3A"), ",", "%2C");
}

} // namespace

void write_sarif(const Outcome& outcome, Console& console) {
    console.write(fmt::format(
        R"({{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [{{)"
        "\n \"tool\": {{\"driver\": {{\"name\": \"maplint\", \"version\": \"{}\", \"rules\": [",
        program_version()));
    JsonList rules;
    for (const Rule* rule : all_rules()) {
        console.write(fmt::format(
            R"({}{{"id": "{}", "shortDescription": {}, "help": {}, "defaultConfiguration": {{"level": "{}"}}}})",
            rules.next(), rule->name, sarif_text(rule->summary), sarif_text(rule->unwrapped_help()),
            name_of(rule->severity)));
    }
    console.write(fmt::format(
        "]}}}},\n \"invocations\": [{{\"executionSuccessful\": {}, \"toolExecutionNotifications\": [",
        outcome.failures.empty()));
    JsonList failures;
    for (const std::string& failure : outcome.failures) {
        console.write(fmt::format(R"({}{{"level": "error", "message": {}}})", failures.next(),
                                  sarif_text(printable(failure))));
    }
    console.write("]}],\n \"results\": [");
    JsonList results;
    for (const Finding& finding : outcome.findings) {
        console.write(std::string(results.next()) + sarif_result(finding));
    }
    console.write("]}]}\n");
}

void write_github(const Outcome& outcome, Console& console) {
    for (const Finding& finding : outcome.findings) {
        std::string text;
        for (const std::string& line : message_lines(finding)) {
            text += (text.empty() ? "" : "%0A") + github_data(line);
        }
        console.write(fmt::format(
            "::{} file={}{},title={}::{}\n",
            finding.severity == Severity::note ? "notice" : name_of(finding.severity),
            github_property(finding.file),
            has_real_line(finding) ? fmt::format(",line={},col={}", finding.line, finding.column) : "",
            finding.rule->name, text));
    }
    for (const std::string& failure : outcome.failures) {
        console.write(fmt::format("::error title=maplint::{}\n", github_data(failure)));
    }
}

} // namespace maplint
