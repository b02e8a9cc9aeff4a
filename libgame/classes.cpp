#include "libgame/classes.h"

#include <algorithm>

namespace maplint {

void ClassTable::add(std::span<const ClassTraits> rows) {
    for (const ClassTraits& row : rows) {
        rows_.add(row);
        for (const std::string_view name : words(row.needs_script ? "" : row.classes)) {
            if (!name.ends_with('*')) {
                stock_.insert(name);
            }
        }
    }
}

void ClassTable::add_stock(std::string_view classnames) {
    std::ranges::for_each(words(classnames), [this](std::string_view name) { stock_.insert(name); });
}

void ClassTable::keep_only(ViewSet classnames) {
    stock_ = std::move(classnames);
    rows_.keep_only(stock_);
}

const ClassTraits& ClassTable::traits_of(std::string_view classname) const {
    return *rows_.find(classname);
}

} // namespace maplint
