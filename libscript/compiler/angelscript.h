#pragma once

#include <angelscript.h>

// Debian builds the library inside a namespace, and vcpkg outside.
#ifdef AS_USE_NAMESPACE
namespace maplint {
using namespace AngelScript;
} // namespace maplint
#endif
