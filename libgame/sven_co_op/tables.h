#pragma once

#include "libgame/game.h"

namespace maplint {

ClassTable sven_co_op_classes();
KeyTables sven_co_op_keys();
KeyTable<FileKey> sven_co_op_file_keys();
CfgTable sven_co_op_cfg(const ClassTable& classes);

} // namespace maplint
