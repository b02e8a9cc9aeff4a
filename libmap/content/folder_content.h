#pragma once

#include "libmap/base/folder_listings.h"
#include "libmap/content/content.h"

namespace maplint {

/// The real paths of the folders that links may lead into. None where they may lead anywhere.
using LinkBounds = std::optional<std::vector<fs::path>>;

class FolderContent : public Content {
public:
    /// An empty path is the working folder.
    explicit FolderContent(
        fs::path folder, LinkBounds bounds = {},
        std::shared_ptr<const FolderListings> listings = std::make_shared<FolderListings>())
        : folder_(std::move(folder)), bounds_(std::move(bounds)), listings_(std::move(listings)) {}

    std::vector<FolderEntry> list(std::string_view folder) const override;
    std::unique_ptr<FileReader> open(std::string_view path) const override;
    std::string display(std::string_view path) const override;

private:
    bool leads_out(const fs::path& link) const;
    bool is_on_the_way(const FileIdentity& target, std::string_view folder) const;

    fs::path folder_;
    LinkBounds bounds_;
    std::shared_ptr<const FolderListings> listings_;
};

} // namespace maplint
