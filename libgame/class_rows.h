#pragma once

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

#include <algorithm>
#include <vector>

namespace maplint {

/// Rows of a table that each hold for a list of classes, in `Row::classes`. A word that ends with * is a
/// prefix.
template <class Row>
class ClassRows {
public:
    /// A later row takes a class over from an earlier one.
    void add(const Row& row) {
        for (const std::string_view name : words(row.classes)) {
            if (name.ends_with('*')) {
                by_prefix_.emplace(by_prefix_.begin(), before(name, "*"), rows_.size());
            } else {
                by_name_[name] = rows_.size();
            }
        }
        rows_.push_back(row);
    }

    /// The row with the class's name, or else with its prefix, or null. Their addresses give the table's
    /// order.
    const Row* find(std::string_view classname) const {
        if (const std::size_t* row = by_name_.find(classname)) {
            return &rows_[*row];
        }
        const auto prefix = std::ranges::find_if(
            by_prefix_, [classname](const auto& one) { return classname.starts_with(one.first); });
        return prefix != by_prefix_.end() ? &rows_[prefix->second] : nullptr;
    }

    /// Drops the other classes that have a row by their name.
    void keep_only(const ViewSet& classnames) {
        for (const auto& [name, row] : std::exchange(by_name_, {})) {
            if (classnames.contains(name)) {
                by_name_[name] = row;
            }
        }
    }

private:
    std::vector<Row> rows_;
    ViewMap<std::size_t> by_name_;
    std::vector<std::pair<std::string_view, std::size_t>> by_prefix_;
};

} // namespace maplint
