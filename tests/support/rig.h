#pragma once

#include "libplay/map/level.h"
#include "libplay/run/run.h"

#include <string>
#include <vector>

namespace maplint::test {

/// A map that is only in memory, from the short forms of its entities. One with "model=*1" is a cube of 64
/// units from 0 0 0. A worldspawn and a spawn point at 1000 0 36 come first.
class Rig {
public:
    explicit Rig(const std::vector<std::string>& short_forms, std::string_view game = "svencoop");

    const Level& level() const { return level_; }
    /// The first of that name.
    EntityId id_of(std::string_view name) const;
    /// A run that a player has joined.
    Run joined() const;

private:
    maplint::Game game_;
    Map map_;
    ScriptReach scripts_;
    fgd::ClassSet fgds_;
    MapEntities entities_;
    Links links_;
    Level level_;
};

/// "0.5 door on", for each name that is fired from that time on. Toggle is not said.
std::vector<std::string> firings_since(const Run& run, double time);

} // namespace maplint::test
