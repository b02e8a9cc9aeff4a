#pragma once

#include "liblint/analysis/needs/builder.h"

namespace maplint {

/// Adds the files of a key that a script gives to an entity, as for a placed one. Where the value has gaps,
/// it returns the patterns to look for instead.
std::vector<script::FileUse> add_given_key(NeedsBuilder& builder, const script::GivenKey& given,
                                           const Cause& cause);

} // namespace maplint
