#pragma once

#include "liblint/jobs/sync/prepare.h"

namespace maplint {

/// Says what the mapper must do, where a map_script line alone will not register the class.
void advise_on_script(std::string_view classname, const ScriptDecision& decision,
                      std::string_view chosen_script, SyncResult& result);

} // namespace maplint
