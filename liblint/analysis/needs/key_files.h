#pragma once

#include "liblint/analysis/needs/builder.h"

namespace maplint {

/// One key of one entity, as the class that will read it sees it.
struct KeyUse {
    std::string_view classname;
    std::string_view key;
    std::string_view value;
    Cause cause;
    Writer writer;
    const Doubt* doubt = nullptr;
    /// It may be no key of an entity at all, so it adds only files that exist and that nothing else names.
    bool is_a_guess = false;
};

/// Adds the files that the value names. `meaning` is null for a key that the tables do not have.
void add_key_files(NeedsBuilder& builder, KeyUse use, const FileKey* meaning);

/// Adds the files of a key that a script gives to an entity, as for a placed one. Where the value has gaps,
/// it returns the patterns to look for instead.
std::vector<script::FileUse> add_given_key(NeedsBuilder& builder, const script::GivenKey& given,
                                           const Cause& cause);

} // namespace maplint
