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
        property.label += key.name == "angles" ? " (Pitch Yaw Roll)" : " (X Y Z)";
    }
    return property;
}

/// What the game reads for a script class, by its base. In the order of GameBase.
struct BaseKeys {
    std::string_view like; ///< A stock class that has the same keys.
    std::vector<script::ScriptKey> keys;
};

const BaseKeys& keys_of_base(script::GameBase base) {
    using script::KeyType;
    static const script::ScriptKey angles{"angles", KeyType::vector, "0 0 0"};
    static const script::ScriptKey target{"target", KeyType::target};
    static const script::ScriptKey respawn_time{"m_flCustomRespawnTime", KeyType::decimal};
    static const std::array<BaseKeys, 5> by_base{{
        {"func_wall"},
        {"item_generic", {angles}},
        {"monster_barney",
         {angles,
          target,
          {"displayname"},
          {"TriggerTarget", KeyType::target},
          {"TriggerCondition", KeyType::integer},
          {"is_player_ally", KeyType::boolean},
          {"classify", KeyType::integer}}},
        {"weapon_crowbar", {angles, target, respawn_time}},
        {"ammo_357", {angles, target, respawn_time}},
    }};
    return by_base[static_cast<std::size_t>(base)];
}

class ClassDescriber {
public:
    ClassDescriber(std::string_view classname, const script::ClassKeys& keys, const Placed& placed,
                   const ClassSet* stock)
        : keys_(keys), placed_(placed),
          like_(stock != nullptr ? stock->find(keys_of_base(keys.base).like) : nullptr),
          result_{has_brushes() ? ClassKind::solid : ClassKind::point, std::string(classname),
                  label_from(classname)} {}

    EntityClass describe() {
        result_.properties.push_back({"targetname", "target_source", "Name"});
        for (const script::ScriptKey& key : keys_.keys) {
            add(key, is_entvar(std::string_view(key.name)));
        }
        for (const script::ScriptKey& key : keys_of_base(keys_.base).keys) {
            add(key, true);
        }
        for (const auto& [name, type] : placed_.keys) {
            if (may_be_read(name)) {
                add({name, name == "angles" ? script::KeyType::vector : type}, true);
            }
        }
        add_flags();
        if (!has_brushes()) {
            result_.helpers = {{"size", keys_.base == script::GameBase::monster ? "-16 -16 0, 16 16 72"
                                                                                : "-8 -8 -8, 8 8 8"}};
            if (names_.contains("model")) {
                result_.helpers.push_back({"studio", ""});
            }
        }
        return std::move(result_);
    }

private:
    /// What mappers have placed counts for more than what the code suggests.
    bool has_brushes() const {
        return placed_.with_brushes == placed_.points ? keys_.has_brushes
                                                      : placed_.with_brushes > placed_.points;
    }

    bool may_be_read(std::string_view key) const {
        const bool base_may_read =
            keys_.base != script::GameBase::plain && (like_ == nullptr || like_->properties.contains(key));
        return is_entvar(key) || key.starts_with('$') || keys_.takes_other_keys || base_may_read;
    }

    void add(const script::ScriptKey& key, bool is_the_games) {
        const bool has_own_place = key.name == "targetname" || (key.name == "model" && has_brushes()) ||
                                   (key.name == "spawnflags" && !keys_.flags.empty());
        if (!is_plain_name(key.name) || has_own_place || !names_.insert(key.name).second) {
            return;
        }
        // A script gives fields such as "health" and "message" a meaning of its own.
        const bool keeps_its_meaning =
            is_the_games && (keys_.base != script::GameBase::plain || key.name.starts_with("render"));
        const auto* known = keeps_its_meaning && like_ != nullptr
                                ? like_->properties.find(std::string_view(key.name))
                                : nullptr;
        result_.properties.push_back(known != nullptr ? **known : property_from(key));
    }

    void add_flags() {
        std::map<std::uint32_t, std::string> flags = keys_.flags;
        for (std::uint32_t left = placed_.flags; left != 0; left &= left - 1) {
            flags.try_emplace(left & ~(left - 1));
        }
        if (flags.empty() || names_.contains("spawnflags")) {
            return;
        }
        Property& property = result_.properties.emplace_back(Property{"spawnflags", "flags"});
        for (const auto& [bit, name] : flags) {
            property.choices.push_back(
                {std::to_string(bit), name.empty() ? "Flag " + std::to_string(bit) : label_from(name)});
        }
    }

    const script::ClassKeys& keys_;
    const Placed& placed_;
    const FlatClass* like_;
    EntityClass result_;
    StringSet names_;
};

} // namespace

bool is_plain_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char c) {
        return is_word_character(c) || c == '$' || c == '-' || c == '.' || c == '#';
    });
}

EntityClass class_from_script(std::string_view classname, const script::ClassKeys& keys, const Placed& placed,
                              const ClassSet* stock) {
    return ClassDescriber(classname, keys, placed, stock).describe();
}

} // namespace maplint::fgd
