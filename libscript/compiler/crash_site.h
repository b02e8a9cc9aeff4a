#pragma once

#include "libscript/compiler/section.h"

#include <functional>

namespace maplint::script {

/// Whether the compiler crashes on these sections. None when that could not be found out.
using CrashTest = std::function<std::optional<bool>(const std::vector<Section>&)>;

/// The statement or declaration on which the compiler crashes, found by leaving out more and less of the
/// code.
std::optional<SourceLocation> find_crash_site(const std::vector<Section>& sections, const CrashTest& crashes);

} // namespace maplint::script
