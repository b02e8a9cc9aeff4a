#pragma once

#include "fgd/class_set.h"
#include "liblint/analysis/package_listing.h"
#include "liblint/reporter.h"
#include "libmap/base/text.h"
#include "libmap/content/search_order.h"

// The checks that are made once for a run or an archive, and not once for each map.
namespace maplint {

void check_fgds(const fgd::ClassSet& classes, Reporter& report);

/// `needed` has the paths, in lower case, that the archive's maps need or list. Null when that is not known.
void check_package(const PackageListing& package, const SearchOrder& search, const StringSet* needed,
                   Reporter& report);

/// Call after the map's other checks.
void check_baseline(const Policy& policy, Reporter& report);

/// Call after every map has been checked.
void check_ignores(const Policy& policy, Reporter& report);

} // namespace maplint
