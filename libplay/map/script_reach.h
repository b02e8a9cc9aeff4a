#pragma once

#include "libscript/module.h"

#include <algorithm>
#include <memory>

namespace maplint {

/// What a map's scripts may touch. They are never run, so all that they know by name is in doubt.
struct ScriptReach {
    std::shared_ptr<const script::Module> module; ///< Never null.
    /// The first script that was not read and may know this map's names, as a stock script cannot.
    std::string unseen_script;
    /// Words for the first file of entities that the map takes in, and that was not read.
    std::string unseen_entities;
    /// The words of each file that a script reads by itself.
    std::vector<const ViewSet*> data_words;
    std::string map_name;

    const script::Effects& effects() const { return module->effects(); }
    /// What was not read, and may give or use any name. Empty when there is nothing.
    const std::string& unseen() const { return unseen_entities.empty() ? unseen_script : unseen_entities; }
    /// Whether a script, or a file that one reads, has the name as it stands.
    bool mentions(std::string_view name) const {
        return effects().strings.contains(name) ||
               std::ranges::any_of(data_words,
                                   [name](const ViewSet* words) { return words->contains(name); });
    }
};

} // namespace maplint
