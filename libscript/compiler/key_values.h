#pragma once

#include "libmap/base/source.h"

#include <string>
#include <vector>

namespace maplint::script {

/// A key with a value, or with a block of further keys. Both are views of the source, with escapes as
/// written.
struct KeyValue {
    std::string_view key;
    std::string_view value;
    std::vector<KeyValue> block;

    /// The first of that key in the block, or null.
    const KeyValue* find(std::string_view wanted) const;
};

/// The whole text as one block. Throws FileError, with the line.
KeyValue read_key_values(const Source& source);

} // namespace maplint::script
