#include "libgame/classes.h"

namespace maplint {

void ClassTable::add(std::span<const ClassTraits> rows) {
    for (const ClassTraits& row : rows) {
        rows_.add(row);
    }
}

void ClassTable::set_stock(ViewSet classnames) {
    stock_ = std::move(classnames);
    rows_.keep_only(stock_);
}

const ClassTraits& ClassTable::traits_of(std::string_view classname) const {
    return *rows_.find(classname);
}

} // namespace maplint
