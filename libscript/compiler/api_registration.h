#pragma once

#include "libmap/base/view_map.h"
#include "libscript/compiler/angelscript.h"
#include "libscript/compiler/game_api.h"

namespace maplint::script {

/// Gives a new engine the game's add-ons and API. Throws FileError.
void register_api(asIScriptEngine& engine, const GameApi& api, const ViewSet& names,
                  asIStringFactory& strings);

} // namespace maplint::script
