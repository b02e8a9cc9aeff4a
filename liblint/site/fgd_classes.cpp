#include "liblint/site/fgd_classes.h"
#include "libmap/base/disk.h"

namespace maplint {

FgdClasses::FgdClasses(const std::vector<std::string>& paths) {
    const auto texts =
        collect(paths, [](const std::string& path) { return fgd::read_fgd_text(to_path(path)); });
    parsed_ = std::async(paths.empty() ? std::launch::deferred : std::launch::async, [paths, texts] {
        fgd::ClassSet classes;
        for (std::size_t index = 0; index < paths.size(); ++index) {
            classes.load(to_path(paths[index]), texts[index]);
        }
        classes.link();
        return classes;
    });
}

} // namespace maplint
