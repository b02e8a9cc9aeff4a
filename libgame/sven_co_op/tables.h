#pragma once

#include "libgame/game.h"

namespace maplint {

ClassTable sven_co_op_classes();
KeyTable<LinkKey> sven_co_op_link_keys();
KeyTable<FileKey> sven_co_op_file_keys();
PlayTable sven_co_op_play();
CfgTable sven_co_op_cfg(const ClassTable& classes);

} // namespace maplint
