#pragma once

#include "liblint/site/layout.h"
#include <functional>
#include <stdexcept>

namespace maplint {

/// What a run is asked to work on, and how.
struct Request {
    std::vector<std::string> paths;
    ContentPaths content_paths;
    std::vector<fs::path> usual_game_folders; ///< For a game that is neither named nor above the map.
    unsigned threads = 0;                     ///< 0 for one on each core.
    bool notes = false;
    std::vector<std::string> ignore;
    std::vector<std::string> select;
    std::string baseline;
    std::string write_baseline;
    std::string against;
    bool patch = false;
    bool packs = false;
};

/// Hears how a run goes. Jobs print nothing themselves.
struct Listener {
    std::function<void(std::string_view)> error;
    std::function<void(std::string_view)> remark;
    /// These two are called from any thread. `step` may be empty.
    std::function<void(std::string_view doing, std::size_t done, std::size_t total)> progress;
    std::function<void(std::string_view)> step;
};

/// A request that cannot be carried out.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace maplint
