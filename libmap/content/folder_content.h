#pragma once

#include "libmap/base/disk.h"
#include "libmap/content/content.h"

namespace maplint {

class FolderContent : public Content {
public:
    /// An empty path is the working folder.
    explicit FolderContent(fs::path folder) : folder_(std::move(folder)) {}

    std::vector<FolderEntry> list(std::string_view folder) const override;
    std::unique_ptr<FileReader> open(std::string_view path) const override;
    std::string display(std::string_view path) const override;

private:
    bool leads_out(const fs::path& link) const;

    fs::path folder_;
};

} // namespace maplint
