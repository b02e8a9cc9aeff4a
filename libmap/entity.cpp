#include "libmap/entity.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "libmap/base/view_map.h"
#include "libmap/base/wording.h"

namespace maplint {
namespace {

const ViewMap<std::string_view>& entvars() {
    static const auto table = [] {
        ViewMap<std::string_view> names;
        for (const std::string_view name : words(R"(
            absmax absmin aiment air_finished angles animtime armortype armorvalue avelocity basevelocity
            blending body button chain classname colormap controller deadflag dmg dmg_inflictor dmg_save
            dmg_take dmgtime effects enemy fixangle flags frags frame framerate friction globalname gravity
            groundentity health ideal_yaw idealpitch impulse light_level ltime max_health maxs message mins
            model modelindex movedir movetype netname nextthink noise noise1 noise2 noise3 oldorigin origin
            owner pain_finished pitch_speed punchangle radsuit_finished renderamt rendercolor renderfx
            rendermode scale sequence size skin solid spawnflags speed takedamage target targetname team
            teleport_time v_angle velocity view_ofs viewmodel waterlevel watertype weaponmodel weapons
            yaw_speed)")) {
            names[name] = name;
        }
        return names;
    }();
    return table;
}

bool has_capital(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return c != lower(c); });
}

} // namespace

double Entity::number(HashedText key, double when_absent) const {
    const Pair* pair = find(key);
    return pair != nullptr ? read_float(pair->value).value : when_absent;
}

std::int32_t Entity::integer(HashedText key, std::int32_t when_absent) const {
    const Pair* pair = find(key);
    return pair != nullptr ? read_int(pair->value).value : when_absent;
}

bool Entity::has_flag(std::uint32_t bits) const {
    return (static_cast<std::uint32_t>(integer("spawnflags")) & bits) != 0;
}

Vec3 Entity::origin() const {
    return read_vector(get("origin"));
}

Vec3 Entity::angles() const {
    Vec3 result;
    for (const Pair& pair : pairs) {
        if (pair.has_key("angles")) {
            result = read_vector(pair.value);
        } else if (pair.has_key("angle")) {
            const double yaw = read_float(pair.value).value;
            const Vec3 up_or_down{yaw == -1 ? -90.0 : 90.0, 0, 0};
            result = yaw >= 0 ? Vec3{result.x, yaw, result.z} : up_or_down;
        }
    }
    return result;
}

void Entity::name_from_pairs() {
    classname = {};
    targetname = {};
    std::string_view model;
    for (const Pair& pair : pairs) {
        // The first classname picks the class; for every other key the last wins.
        if (pair.has_key("classname") && classname.empty()) {
            classname = pair.value;
        } else if (pair.has_key("targetname")) {
            targetname = pair.value;
        } else if (pair.has_key("model")) {
            model = pair.value;
        }
    }
    const bool is_brush = model.size() >= 2 && model[0] == '*' && is_digit(model[1]);
    brush_model =
        is_brush ? std::optional(static_cast<std::uint32_t>(read_int(model.substr(1)).value)) : std::nullopt;
}

bool is_entvar(HashedText key) {
    return entvars().contains(key);
}

std::string_view game_key(std::string_view written) {
    while (written.ends_with(' ')) {
        written.remove_suffix(1);
    }
    if (!has_capital(written) || written.starts_with("m_")) {
        return written;
    }
    const std::string_view* entvar = entvars().find(lower(written));
    // The engine looks for this one key itself, as spelt.
    return entvar != nullptr && *entvar != "classname" ? *entvar : written;
}

std::string describe(const Entity& entity) {
    std::string text(entity.classname.empty() ? "entity" : entity.classname.substr(0, 120));
    return entity.targetname.empty() ? text : text + " " + quote(entity.targetname);
}

} // namespace maplint
