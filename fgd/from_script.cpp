#include "fgd/from_script.h"

#include <array>

namespace maplint::fgd {
namespace {

/// "Fire timer" from fire_timer or m_flFireTimer, and "Start on" from SF_START_ON.
std::string label_from(std::string_view name) {
    if (name.starts_with("m_")) {
        const std::size_t capital = name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        name.remove_prefix(capital != std::string_view::npos ? capital : 2);
    } else if (name.starts_with("SF_")) {
        name.remove_prefix(3);
    }
    std::string label;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool starts_word = at > 0 && name[at] != lower(name[at]) && name[at - 1] >= 'a';
        label.append(starts_word ? " " : "").push_back(name[at] == '_' ? ' ' : lower(name[at]));
    }
    if (!label.empty() && is_letter(label[0])) {
        label[0] = static_cast<char>(label[0] - ('a' - 'A'));
    }
    return label;
}

Property property_from(const script::ScriptKey& key) {
    constexpr std::array types{"string",   "integer", "float",  "choices", "string",
                               "color255", "sound",   "studio", "sprite",  "target_destination"};
    Property property{key.name, types[static_cast<std::size_t>(key.type)], label_from(key.name),
                      key.default_value};
    if (key.type == script::KeyType::boolean) {
        property.choices = {{"0", "No"}, {"1", "Yes"}};
    } else if (key.type == script::KeyType::vector) {
        property.label += " (X Y Z)";
    }
    return property;
}

} // namespace

bool is_plain_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char c) {
        return is_word_character(c) || c == '$' || c == '-' || c == '.' || c == '#';
    });
}

EntityClass class_from_script(std::string_view classname, const script::ClassKeys& keys) {
    EntityClass result{keys.has_brushes ? ClassKind::solid : ClassKind::point, std::string(classname),
                       label_from(classname)};
    if (!keys.has_brushes) {
        result.helpers = {{"size", "-8 -8 -8, 8 8 8"}};
    }
    result.properties.push_back({"targetname", "target_source", "Name"});
    for (const script::ScriptKey& key : keys.keys) {
        if (is_plain_name(key.name) && key.name != "targetname" &&
            (key.name != "spawnflags" || keys.flags.empty())) {
            result.properties.push_back(property_from(key));
        }
    }
    if (!keys.flags.empty()) {
        Property& flags = result.properties.emplace_back(Property{"spawnflags", "flags"});
        for (const auto& [bit, name] : keys.flags) {
            flags.choices.push_back(
                {std::to_string(bit), name.empty() ? "Flag " + std::to_string(bit) : label_from(name)});
        }
    }
    return result;
}

} // namespace maplint::fgd
