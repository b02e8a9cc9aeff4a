#include "liblint/findings/baseline.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace maplint {
namespace {

constexpr int baseline_version = 2;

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

constexpr std::array<std::pair<const char*, std::string OccurrenceId::*>, 5> text_fields{{
    {"subject", &OccurrenceId::subject},
    {"classname", &OccurrenceId::classname},
    {"targetname", &OccurrenceId::targetname},
    {"key", &OccurrenceId::key},
    {"file", &OccurrenceId::file},
}};

/// Only an entry of version 2 has "occurrences". One of version 1 has "count" where that is over 1.
void read_entry(const nlohmann::json& entry, Baseline& baseline) {
    OccurrenceId id{original_form(entry.at("rule").get<std::string>())};
    for (const auto& [name, member] : text_fields) {
        id.*member = original_form(entry.value(name, ""));
    }
    if (entry.contains("position")) {
        id.position = rounded(read_vector(entry.at("position").get<std::string>()));
    }
    const bool is_current = entry.contains("occurrences");
    const auto count = static_cast<std::size_t>(
        std::clamp(entry.value(is_current ? "occurrences" : "count", 1.0), 1.0, 1e9));
    const std::string map = lower(original_form(entry.value("map", "")));
    BaselineEntries& entries = baseline.by_map[map];
    if (is_current) {
        entries.exact[id] += count;
    } else {
        entries.partial.push_back(migrate_from_version_1(map, id, count));
    }
}

std::string entry_line(std::string_view map, const OccurrenceId& id, const char* count_field,
                       std::size_t count) {
    nlohmann::ordered_json entry{{"map", stored_form(map)}, {"rule", stored_form(id.rule)}};
    for (const auto& [name, member] : text_fields) {
        if (!(id.*member).empty()) {
            entry[name] = stored_form(id.*member);
        }
    }
    if (id.position) {
        entry["position"] = show(*id.position);
    }
    if (count_field != nullptr) {
        entry[count_field] = count;
    }
    return replace_all(replace_all(entry.dump(0), ",\n", ", "), "\n", "");
}

} // namespace

Baseline read_baseline(const Source& source) {
    Baseline baseline{source.name()};
    try {
        const nlohmann::json top = nlohmann::json::parse(source.text());
        if (const auto version = top.at("version").get<double>();
            version != 1 && version != baseline_version) {
            throw FileError(
                source.name(),
                fmt::format("this maplint reads baselines up to version {}; the file may be from a newer one",
                            baseline_version));
        }
        if (!top.at("baseline").is_array()) {
            throw FileError(source.name(), "this is not a baseline: \"baseline\" must be a list");
        }
        for (const nlohmann::json& entry : top.at("baseline")) {
            read_entry(entry, baseline);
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
    for (const auto& [map, entries] : baseline.by_map) {
        for (const PartialEntry& entry : entries.partial) {
            text.append(std::exchange(separator, ",\n"))
                .append(entry_line(map, entry.stored, entry.count > 1 ? "count" : nullptr, entry.count));
        }
        for (const auto& [id, count] : entries.exact) {
            text.append(std::exchange(separator, ",\n")).append(entry_line(map, id, "occurrences", count));
        }
    }
    return text + "\n]}\n";
}

} // namespace maplint
