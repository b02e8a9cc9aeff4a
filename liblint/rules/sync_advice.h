#pragma once

#include "liblint/analysis/plan/plan.h"

#include <fmt/core.h>

namespace maplint {

/// Advice to run `sync`, after whatever must be done before it can write the file.
inline std::string sync_advice(const SideFileTarget& target, std::string_view advice) {
    const std::string name = to_utf8(target.path.filename());
    switch (target.block) {
    case WriteBlock::damaged_map:
        return fmt::format("fix the syntax error; then {}", advice);
    case WriteBlock::unreadable:
        return fmt::format("save {} as plain text; then {}", name, advice);
    case WriteBlock::link_out:
        return fmt::format("put a real file in place of the link {}; then {}", name, advice);
    case WriteBlock::none:
        break;
    }
    return std::string(advice);
}

} // namespace maplint
