#include "tools/maplint/commands.h"

#include "libmap/base/folder_listings.h"

namespace maplint {

Status run_stock(Session& session) {
    const std::string& name = session.options().paths.at(0);
    const fs::path folder = to_path(name);
    if (std::error_code failure; !fs::is_directory(folder, failure)) {
        throw FileError(name, "no such folder");
    }
    const std::optional<fs::path> base = find_in_folder(folder, "svencoop");
    std::vector<const Root*> roots{&session.workspace().root_at(base.value_or(folder))};
    if (const std::optional<fs::path> high_definition =
            base ? find_in_folder(folder, "svencoop_hd") : std::nullopt) {
        roots.push_back(&session.workspace().root_at(*high_definition));
    }
    std::vector<std::string> problems;
    session.deliver(write_stock_list(roots, problems));
    for (const std::string& problem : problems) {
        session.console().remark(problem);
    }
    return Status::success;
}

} // namespace maplint
