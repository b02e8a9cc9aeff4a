#pragma once

#include "libscript/compiler/angelscript.h"
#include "libscript/compiler/game_api.h"

namespace maplint::script {

/// The access mask of a map's module. It is also the one that an engine starts with.
constexpr asDWORD map_access = 1;

/// Gives a new engine the game's add-ons and API. Throws FileError.
void register_api(asIScriptEngine& engine, const GameApi& api, asIStringFactory& strings);

} // namespace maplint::script
