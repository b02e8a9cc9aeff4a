#include "liblint/analysis/needs/needs.h"

#include "liblint/analysis/needs/builder.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

const Doubt* Needs::doubt_of(const Reference& reference) const {
    const bool inherits = reference.request.doubt == nullptr && reference.cause.parent != no_file;
    return inherits ? files.at(reference.cause.parent).doubt : reference.request.doubt;
}

bool Needs::is_replaced(std::string_view key) const {
    return std::ranges::any_of(replacement_lists,
                               [key](const Dependencies* list) { return list->replaced.contains(key); });
}

std::string Needs::describe(const Cause& cause) const {
    if (cause.parent != no_file) {
        return fmt::format("{} of {}", cause.purpose->words, files.at(cause.parent).path);
    }
    if (cause.entity != nullptr) {
        return fmt::format("{} of {}", quote(cause.key), maplint::describe(*cause.entity));
    }
    return cause.purpose != nullptr ? std::string(cause.purpose->words)
                                    : fmt::format("{} in the cfg", cause.key);
}

std::string Needs::chain(const Cause& cause) const {
    std::string text = describe(cause);
    for (const Cause* at = &cause; at->parent != no_file;) {
        at = &best_reference(files.at(at->parent)).cause;
        text += ", from " + describe(*at);
    }
    return text;
}

Needs find_needs(const MapFacts& facts, const Paths& paths, const Assets& assets) {
    NeedsBuilder builder(facts, paths, assets);
    add_side_files(builder);
    add_entity_files(builder);
    add_setting_files(builder);
    add_wads(builder);
    add_script_files(builder);
    add_declared_files(builder);
    return builder.finish();
}

} // namespace maplint
