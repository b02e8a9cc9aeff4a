#include "liblint/analysis/needs/needs.h"

#include "liblint/analysis/needs/builder.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

std::string_view Needs::doubt_of(const Reference& reference) const {
    const bool inherits = reference.request.doubt.empty() && reference.cause.parent != no_file;
    return inherits ? files.at(reference.cause.parent).doubt : reference.request.doubt;
}

const Cause& Needs::first_cause(const Cause& cause) const {
    const Cause* at = &cause;
    while (at->parent != no_file) {
        at = &best_reference(files.at(at->parent)).cause;
    }
    return *at;
}

std::string Needs::describe(const Cause& cause) const {
    if (cause.parent != no_file) {
        return fmt::format("{} of {}", cause.what, files.at(cause.parent).path);
    }
    if (cause.entity != nullptr) {
        return fmt::format("{} of {}", quote(cause.what), maplint::describe(*cause.entity));
    }
    return cause.location.source != nullptr ? fmt::format("{} in the cfg", cause.what)
                                            : std::string(cause.what);
}

std::string Needs::chain(const Cause& cause) const {
    std::string text = describe(cause);
    for (const Cause* at = &cause; at->parent != no_file;) {
        at = &best_reference(files.at(at->parent)).cause;
        text += ", from " + describe(*at);
    }
    return text;
}

Needs find_needs(const MapFacts& facts) {
    NeedsBuilder builder(facts);
    add_side_files(builder);
    add_entity_files(builder);
    add_setting_files(builder);
    add_wads(builder);
    add_script_files(builder);
    add_declared_files(builder);
    return builder.finish();
}

} // namespace maplint
