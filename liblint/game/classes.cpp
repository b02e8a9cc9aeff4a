#include "liblint/game/classes.h"

namespace maplint {

void ClassTable::add(std::span<const ClassTraits> rows) {
    for (const ClassTraits& row : rows) {
        for (const std::string_view name : words(row.classes)) {
            if (name.ends_with('*')) {
                by_prefix_.emplace(by_prefix_.begin(), before(name, "*"), rows_.size());
                continue;
            }
            by_name_[name] = rows_.size();
            if (!row.needs_script) {
                stock_.insert(name);
            }
        }
        rows_.push_back(row);
    }
}

void ClassTable::add_stock(std::string_view classnames) {
    std::ranges::for_each(words(classnames), [this](std::string_view name) { stock_.insert(name); });
}

const ClassTraits& ClassTable::traits_of(std::string_view classname) const {
    if (const std::size_t* row = by_name_.find(classname)) {
        return rows_[*row];
    }
    const auto prefix = std::ranges::find_if(
        by_prefix_, [classname](const auto& one) { return classname.starts_with(one.first); });
    return rows_[prefix != by_prefix_.end() ? prefix->second : 0];
}

} // namespace maplint
