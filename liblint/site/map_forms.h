#pragma once

#include "liblint/site/map_site.h"

// A map has several forms under one name, beside each other or in the roots.
namespace maplint {

/// Makes the site stand for the newest form. A .jmf, .rmf or .ent counts only where no .map or .bsp lies
/// beside it, since an editor saves those at any time. False when there is none.
bool take_newest_form(MapSite& site);
bool take_newest_compiled(MapSite& site);

/// For a .bsp: a source of its name that was saved over a minute later. Else empty.
std::string newer_source_of(const MapSite& site);

} // namespace maplint
