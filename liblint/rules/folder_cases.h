#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"

#include <map>

namespace maplint {

/// Paths that differ from the disk in the case of a folder. Each folder is one finding for all the maps of a
/// run.
class FolderCases {
public:
    FolderCases(Reporter& report, const MapFacts& facts) : report_(report), facts_(facts) {}

    /// False when only the name of the file differs, which is for the caller to report.
    bool add(FaultSite site, std::string_view asked, std::string_view on_disk);
    void finish(const std::string& help);

private:
    Reporter& report_;
    const MapFacts& facts_;
    std::map<std::pair<std::string, std::string>, FindingDraft> by_spellings_;
};

} // namespace maplint
