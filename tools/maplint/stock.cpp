#include "tools/maplint/commands.h"

#include "libmap/base/folder_listings.h"

namespace maplint {

Status run_stock(Invocation& call) {
    const std::string& name = call.arguments.paths.at(0);
    const fs::path folder = to_path(name);
    if (std::error_code failure; !fs::is_directory(folder, failure)) {
        throw FileError(name, "no such folder");
    }
    const InstallFolders& install = call.session.game().install;
    DiskRoots& disk = call.session.store().disk();
    std::vector<const Root*> roots;
    if (!find_in_folder(folder, install.base)) {
        roots.push_back(&disk.at(folder));
    } else {
        for (const std::string_view stock : install.stock) {
            if (const std::optional<fs::path> found = find_in_folder(folder, stock)) {
                roots.push_back(&disk.at(*found));
            }
        }
    }
    std::vector<std::string> problems;
    call.deliver(write_stock_list(roots, problems));
    for (const std::string& problem : problems) {
        call.console.remark(problem);
    }
    return Status::success;
}

} // namespace maplint
