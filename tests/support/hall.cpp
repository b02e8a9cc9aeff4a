#include "tests/support/hall.h"

#include "libmap/base/text.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

constexpr Bounds hall_inside{{0, -128, -1024}, {2048, 128, 768}};

} // namespace

Hall::Hall()
    : plan_{.entities =
                entity("worldspawn") + entity("info_player_deathmatch targetname=first origin=64_0_37"),
            .models = {room(hall_inside)},
            .is_like_a_compilers = true} {}

Hall& Hall::block(double from_x, double to_x, double from_z, double to_z) {
    plan_.models[0].push_back({{{from_x, hall_inside.min.y, from_z}, {to_x, hall_inside.max.y, to_z}}});
    return *this;
}

Hall& Hall::wall(bool has_doorway) {
    plan_.models[0].push_back({{{1024, hall_inside.min.y, 0}, {1056, -48, 96}}});
    plan_.models[0].push_back({{{1024, has_doorway ? 48.0 : -48.0, 0}, {1056, hall_inside.max.y, 96}}});
    return block(1024, 1056, 96, hall_inside.max.z);
}

Hall& Hall::ditch(double from_x, double to_x, double depth) {
    ditches_.push_back({from_x, to_x, depth});
    return *this;
}

Hall& Hall::ledge(double height) {
    return block(1024, hall_inside.max.x, 0, height);
}

Hall& Hall::point(const std::string& short_form) {
    plan_.entities += entity(short_form);
    return *this;
}

Hall& Hall::brushes(const std::string& short_form, const Bounds& box) {
    plan_.models.push_back({{box}});
    return point(fmt::format("{} model=*{}", short_form, plan_.models.size() - 1));
}

Hall& Hall::switch_at(const std::string& short_form, double x, double z) {
    return brushes(short_form, {{x - 8, 120, z - 8}, {x + 8, 128, z + 8}});
}

Hall& Hall::across(const std::string& short_form, double x) {
    return brushes(short_form, {{x, hall_inside.min.y, 0}, {x + 16, hall_inside.max.y, hall_inside.max.z}});
}

Hall& Hall::cfg(const std::string& line) {
    cfg_ += line + "\n";
    return *this;
}

Hall& Hall::script(const std::string& text) {
    script_ = text;
    return cfg("map_script m");
}

void Hall::write() const {
    Hall whole = *this;
    double floor_from = 0;
    for (const Ditch& ditch : ditches_) {
        whole.block(floor_from, ditch.from_x, hall_inside.min.z, 0)
            .block(ditch.from_x, ditch.to_x, hall_inside.min.z, -ditch.depth);
        floor_from = ditch.to_x;
    }
    whole.block(floor_from, hall_inside.max.x, hall_inside.min.z, 0);
    if (!contains(plan_.entities, R"("end")")) {
        whole.across("trigger_once target=end", 2000);
    }
    put("maps/m.bsp", build_bsp(whole.point("game_end targetname=end origin=2000_0_700").plan_));
    put("maps/m.cfg", cfg_);
    put("scripts/maps/m.as", script_);
}

} // namespace maplint::test
