#pragma once

#include "libmap/map.h"

// MESS rewrites a source before the compilers read it. It works out each expression in braces, and puts other
// entities in place of its own.
namespace maplint {

/// Whether MESS puts something else in place of this key or value.
bool has_mess_expression(std::string_view text);

/// Marks what is not known until MESS has run: its entities, and those with an expression.
void mark_what_mess_changes(Map& source);

} // namespace maplint
