#include "tests/support/hall.h"

#include "libmap/base/text.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

namespace maplint::test {

Hall::Hall(double length)
    : inside_{{0, -128, -1024}, {length, 128, 768}},
      plan_{.entities =
                entity("worldspawn") + entity("info_player_deathmatch targetname=first origin=64_0_37"),
            .models = {room(inside_)},
            .is_like_a_compilers = true} {}

Hall& Hall::block(double from_x, double to_x, double from_z, double to_z) {
    plan_.models[0].push_back({{{from_x, inside_.min.y, from_z}, {to_x, inside_.max.y, to_z}}});
    return *this;
}

Hall& Hall::wall(bool has_doorway) {
    plan_.models[0].push_back({{{1024, inside_.min.y, 0}, {1056, -48, 96}}});
    plan_.models[0].push_back({{{1024, has_doorway ? 48.0 : -48.0, 0}, {1056, inside_.max.y, 96}}});
    return block(1024, 1056, 96, inside_.max.z);
}

Hall& Hall::ditch(double from_x, double to_x, double depth) {
    ditches_.push_back({from_x, to_x, depth});
    return *this;
}

Hall& Hall::ledge(double height) {
    return block(1024, inside_.max.x, 0, height);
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
    return brushes(short_form, {{x, inside_.min.y, 0}, {x + 16, inside_.max.y, inside_.max.z}});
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
        whole.block(floor_from, ditch.from_x, inside_.min.z, 0)
            .block(ditch.from_x, ditch.to_x, inside_.min.z, -ditch.depth);
        floor_from = ditch.to_x;
    }
    whole.block(floor_from, inside_.max.x, inside_.min.z, 0);
    if (!contains(plan_.entities, R"("end")")) {
        whole.across("trigger_once target=end", inside_.max.x - 48);
    }
    put("maps/m.bsp", build_bsp(whole.point("game_end targetname=end origin=2000_0_700").plan_));
    put("maps/m.cfg", cfg_);
    put("scripts/maps/m.as", script_);
}

} // namespace maplint::test
