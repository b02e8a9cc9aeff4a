#pragma once

#include "liblint/jobs/session.h"

namespace maplint {

struct PackOptions {
    bool campaign = false;
    bool force = false;
    std::vector<std::string> added_files;
};

struct CheckedPack {
    Outcome outcome;
    PackList added_files;
};

struct PackContents {
    PackList files;
    std::set<std::string> blind_lines; ///< Each line of a script whose files cannot be looked for.
    HeldBackFiles held_back;           ///< Those that no finding has named.
};

/// Both throw FileError. `show_campaign` gets the lines of add_campaign().
CheckedPack check_for_pack(Session& session, const PackOptions& options,
                           const std::function<void(const std::vector<std::string>&)>& show_campaign);
PackContents contents_of(const Session& session, const CheckedPack& checked);

} // namespace maplint
