#pragma once

#include "liblint/analysis/plan/plan.h"
#include "liblint/analysis/release/earlier_name.h"

#include <fmt/core.h>

namespace maplint {

inline std::string_view advice_on(const AccessFault& access_fault) {
    return access_fault.kind == AccessFault::Kind::link_out
               ? "pass --follow-links, or put the real thing in place of the link"
               : "make it readable for this user";
}

/// `advice` is for a map that is no new version of another.
inline std::string first_sync_advice(const MapFacts& facts, const std::string& advice) {
    const std::optional<std::string> from_earlier = advice_for_new_version(facts);
    return from_earlier ? fmt::format("{}; if not, {}", *from_earlier, advice) : advice;
}

/// Advice to run `sync`, after whatever must be done before it can write the file.
inline std::string sync_advice(const SideFileTarget& target, std::string_view advice) {
    const std::string name = to_utf8(target.path.filename());
    switch (target.block) {
    case WriteBlock::damaged_map:
        return fmt::format("fix the syntax error; then {}", advice);
    case WriteBlock::unknown_stock:
        return fmt::format("say what is stock with --stock; then {}", advice);
    case WriteBlock::unreadable:
        return fmt::format("save {} as plain text; then {}", name, advice);
    case WriteBlock::access_fault:
        return fmt::format("{}; then {}", advice_on(*target.access_fault), advice);
    case WriteBlock::in_the_way:
        return fmt::format("put a real file in place of {}; then {}", name, advice);
    case WriteBlock::none:
        break;
    }
    return std::string(advice);
}

} // namespace maplint
