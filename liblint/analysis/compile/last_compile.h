#pragma once

#include "libbsp/bsp_file.h"
#include "liblint/site/map_site.h"
#include "libmap/formats/compile_log.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace maplint {

/// What the compilers said of a map. It is empty where they left nothing, or the map has changed since.
struct LastCompile {
    /// The first error, apart from a leak. Its text is empty where the .err does not give one.
    std::optional<CompilerMessage> error;
    /// A stage that has no end in the log, and left no error.
    std::optional<CompilerMessage> stop;
    bool leaked = false;
    std::vector<CompileStage> stages;
    const File* source = nullptr; ///< The .map whose brushes the messages count.
    const File* pointfile = nullptr;
    std::shared_ptr<const Source> errors_text;
    std::shared_ptr<const Source> log_text;

    bool failed() const { return error || stop || leaked; }
    /// `the compile failed; hlcsg said "..."`, or the like. Only for one that failed.
    std::string failure_words() const;
};

/// `bsp` is the site's own, and null for a source. Throws LimitError.
LastCompile find_last_compile(const MapSite& site, const BspFile* bsp);

} // namespace maplint
