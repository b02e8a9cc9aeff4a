#include "libmap/formats/mess.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {
namespace {

bool is_mess_class(std::string_view classname) {
    return classname.starts_with("macro_") || classname.starts_with("mtl_") ||
           is_one_of(classname, {"cs_trigger_roundstart", "q1_brush_text"});
}

} // namespace

bool has_mess_expression(std::string_view text) {
    // The name of a see-through texture has only the first brace.
    const std::size_t start = text.find('{');
    return start != std::string_view::npos && text.find('}', start) != std::string_view::npos;
}

void mark_what_mess_changes(Map& source) {
    for (Entity& entity : source.entities) {
        const bool is_macro = is_mess_class(entity.classname) || has_mess_expression(entity.classname);
        const bool has_expression = std::ranges::any_of(entity.pairs, [](const Pair& pair) {
            return has_mess_expression(pair.value) || has_mess_expression(pair.key);
        });
        if (!entity.damaged && (is_macro || has_expression)) {
            entity.damaged = true;
            entity.waits_for_mess = !is_macro;
        }
        if (is_macro || has_mess_expression(entity.targetname)) {
            source.partial = source.waits_for_mess = true;
        }
    }
}

} // namespace maplint
