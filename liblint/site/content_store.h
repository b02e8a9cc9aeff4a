#pragma once

#include "liblint/site/surroundings.h"

namespace maplint {

/// Owns all that a run has read. It is used by one thread; what it gives out may be shared.
class ContentStore {
public:
    DiskRoots& disk() { return disk_; }
    const FileCache& files() const { return files_; }
    /// `fingerprints` is by path.
    const Root& add_archive(std::unique_ptr<Content> content,
                            const std::map<std::string, Fingerprint>& fingerprints = {});
    /// Null for an empty path. Throws FileError.
    const StockList* stock_list(const std::string& path);
    /// Equal layouts share them. Throws FileError when an FGD, list or API file cannot be read.
    const Surroundings& surroundings_of(Layout layout);

private:
    /// Gives the layout its stock list, unless that is plainly wrong.
    void settle_stock(Layout& layout);
    void add_paks(SearchOrder& search);

    DiskRoots disk_;
    FileCache files_;
    std::deque<Root> archives_;
    OnceCache<std::string, StockList> stock_lists_;
    OnceCache<const File*, Parsed<StringSet>> paks_;
    std::map<std::string, ApiFile> api_files_;
    std::map<std::vector<std::string>, FgdClasses> classes_;
    std::deque<Surroundings> surroundings_;
};

} // namespace maplint
