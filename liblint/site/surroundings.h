#pragma once

#include "liblint/site/assets.h"
#include "liblint/site/fgd_classes.h"
#include "liblint/site/paths.h"
#include "liblint/site/script_library.h"

namespace maplint {

/// The parts that the maps of one folder or archive share. MapFacts gives each analysis those that it uses.
struct Surroundings {
    Surroundings(Layout found, const FileCache& read_files, const FgdClasses& fgds, const ApiFile* api)
        : layout(std::move(found)), files(read_files), classes(fgds), scripts(layout, files, api) {}

    const Layout layout;
    const FileCache& files;
    const FgdClasses& classes;
    const ScriptLibrary scripts;
    const Paths paths{layout};
    const Assets assets{layout, files};
};

} // namespace maplint
