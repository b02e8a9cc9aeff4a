#include "liblint/baseline.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace maplint {
namespace {

constexpr int baseline_version = 1;

/// Map text is bytes of no declared encoding, and must come back the same; so bytes outside ASCII are %XX.
std::string stored_form(std::string_view bytes) {
    std::string text;
    for (const char c : bytes) {
        text += c == '%' || static_cast<unsigned char>(c) >= 0x7F
                    ? fmt::format("%{:02X}", static_cast<unsigned char>(c))
                    : std::string(1, c);
    }
    return text;
}

std::string original_form(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool is_coded = text[at] == '%' && at + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += is_coded ? static_cast<char>(byte) : text[at];
        at += is_coded ? 2 : 0;
    }
    return bytes;
}

} // namespace

Baseline read_baseline(const Source& source) {
    Baseline baseline{source.name()};
    try {
        const nlohmann::json top = nlohmann::json::parse(source.text());
        if (top.at("version").get<double>() != baseline_version) {
            throw FileError(
                source.name(),
                fmt::format(
                    "this maplint reads only baselines of version {}; the file may be from a newer one",
                    baseline_version));
        }
        if (!top.at("baseline").is_array()) {
            throw FileError(source.name(), "this is not a baseline: \"baseline\" must be a list");
        }
        for (const nlohmann::json& entry : top.at("baseline")) {
            const auto text = [&entry](const char* field) { return original_form(entry.value(field, "")); };
            const Fingerprint fingerprint{original_form(entry.at("rule").get<std::string>()), text("subject"),
                                          text("classname"), text("targetname"), text("key")};
            baseline.by_map[lower(text("map"))][fingerprint] +=
                static_cast<std::size_t>(std::clamp(entry.value("count", 1.0), 1.0, 1e9));
        }
    } catch (const nlohmann::json::exception& error) {
        const std::string_view reason = error.what();
        throw FileError(source.name(), fmt::format("this is not a baseline from --write-baseline: {}",
                                                   reason.substr(reason.find("] ") + 2)));
    }
    return baseline;
}

std::string baseline_text(const Baseline& baseline) {
    std::string text = fmt::format("{{\"version\": {}, \"baseline\": [", baseline_version);
    std::string_view separator = "\n";
    for (const auto& [map, counts] : baseline.by_map) {
        for (const auto& [fingerprint, count] : counts) {
            text.append(std::exchange(separator, ",\n"))
                .append(fmt::format(R"({{"map": {}, "rule": {})", nlohmann::json(stored_form(map)).dump(),
                                    nlohmann::json(stored_form(fingerprint.rule)).dump()));
            for (const auto& [field, value] : {std::pair{"subject", &fingerprint.subject},
                                               {"classname", &fingerprint.classname},
                                               {"targetname", &fingerprint.targetname},
                                               {"key", &fingerprint.key}}) {
                text += value->empty()
                            ? ""
                            : fmt::format(", \"{}\": {}", field, nlohmann::json(stored_form(*value)).dump());
            }
            text += count > 1 ? fmt::format(", \"count\": {}}}", count) : "}";
        }
    }
    return text + "\n]}\n";
}

} // namespace maplint
