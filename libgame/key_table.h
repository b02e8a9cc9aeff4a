#pragma once

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

#include <algorithm>

namespace maplint {

/// What keys mean on stock classes. Where several rows match, the last counts.
template <class Meaning>
class KeyTable {
public:
    /// Classes and keys are lists of words. A class that ends with * is a prefix.
    struct Row {
        std::string_view classes;
        std::string_view keys;
        Meaning meaning;
    };

    KeyTable(std::initializer_list<Row> rows) { add(rows); }

    void add(std::initializer_list<Row> rows) {
        for (const Row& row : rows) {
            for (const std::string_view key : words(row.keys)) {
                std::vector<Use>& uses = uses_by_key_[key];
                for (const std::string_view pattern : words(row.classes)) {
                    const bool is_prefix = pattern.ends_with('*');
                    uses.insert(uses.begin(), {pattern.substr(0, pattern.size() - (is_prefix ? 1 : 0)),
                                               is_prefix, row.meaning});
                }
            }
        }
    }

    const Meaning* find(std::string_view classname, HashedText key) const {
        if (const std::vector<Use>* uses = uses_by_key_.find(key)) {
            for (const Use& use : *uses) {
                if (use.is_prefix ? classname.starts_with(use.classname) : classname == use.classname) {
                    return &use.meaning;
                }
            }
        }
        return nullptr;
    }

    /// For an entity whose class is not known.
    std::vector<Meaning> meanings_of(HashedText key) const {
        std::vector<Meaning> meanings;
        if (const std::vector<Use>* uses = uses_by_key_.find(key)) {
            for (const Use& use : *uses) {
                if (std::ranges::find(meanings, use.meaning) == meanings.end()) {
                    meanings.push_back(use.meaning);
                }
            }
        }
        return meanings;
    }

private:
    struct Use {
        std::string_view classname;
        bool is_prefix;
        Meaning meaning;
    };

    ViewMap<std::vector<Use>> uses_by_key_;
};

} // namespace maplint
