#pragma once

#include "libmap/base/view_map.h"
#include "libscript/script_file.h"

#include <span>

namespace maplint::script {

/// Which arguments a call may change, as with `&out`. It goes by the function's name alone.
class ChangedArguments {
public:
    explicit ChangedArguments(std::span<const ScriptFile* const> files);

    bool may_change_any(std::string_view function) const { return positions_.contains(function); }
    bool may_change(std::string_view function, std::size_t position) const;

private:
    ViewMap<std::uint64_t> positions_; ///< A bit for each, and the last for all that follow.
};

} // namespace maplint::script
