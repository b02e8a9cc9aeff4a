#pragma once

#include "tests/support/builders.h"

#include <string>
#include <vector>

namespace maplint::test {

constexpr const char* play_rules =
    "exit-unreachable,one-use-wasted,exit-missing,counter-short,spawn-all-off,pit-no-way-out,"
    "spawn-cut-off,soft-lock";

/// A hall to build a course in: from x 0 on, 256 wide and 768 high. Players start near x 0.
class Hall {
public:
    explicit Hall(double length = 2048);

    /// A part of the world that fills the hall's width.
    Hall& block(double from_x, double to_x, double from_z, double to_z);
    /// From x 1024 to 1056, with a doorway that is 96 wide and high. Or with none.
    Hall& wall(bool has_doorway = true);
    /// The floor is lower between the two places.
    Hall& ditch(double from_x, double to_x, double depth);
    /// From x 1024 on, the floor is so high.
    Hall& ledge(double height);
    Hall& point(const std::string& short_form);
    Hall& brushes(const std::string& short_form, const Bounds& box);
    Hall& in_doorway(const std::string& short_form) {
        return brushes(short_form, {{1032, -48, 0}, {1048, 48, 96}});
    }
    /// A small thing on the side wall.
    Hall& switch_at(const std::string& short_form, double x, double z = 48);
    /// A trigger that nobody gets by.
    Hall& across(const std::string& short_form, double x);
    Hall& cfg(const std::string& line);
    Hall& script(const std::string& text);

    /// As maps/m.bsp, with a trigger at the far end that fires "end", unless something else fires that.
    void write() const;

private:
    struct Ditch {
        double from_x = 0;
        double to_x = 0;
        double depth = 0;
    };

    Bounds inside_;
    BspPlan plan_;
    std::vector<Ditch> ditches_;
    std::string cfg_;
    std::string script_;
};

} // namespace maplint::test
