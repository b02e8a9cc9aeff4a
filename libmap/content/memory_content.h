#pragma once

#include "libmap/content/content.h"

#include <map>

namespace maplint {

/// A file of which only some ranges are held.
struct HeldFile {
    std::uint64_t size = 0;
    std::map<std::uint64_t, std::string> ranges; ///< By offset. None lies inside another.

    void hold(std::uint64_t offset, std::string_view bytes);
    /// Null when no range has all of these bytes.
    const char* find(std::uint64_t offset, std::size_t count) const;
};

/// An archive's files, in memory.
class MemoryContent : public Content {
public:
    /// `prefix` stands before each path in messages.
    explicit MemoryContent(std::string prefix = {}) : prefix_(std::move(prefix)) {}

    void add(const std::string& path, HeldFile file) { files_[path] = std::move(file); }

    std::vector<FolderEntry> list(std::string_view folder) const override;
    std::unique_ptr<FileReader> open(std::string_view path) const override;
    std::string display(std::string_view path) const override { return prefix_ + std::string(path); }

private:
    std::string prefix_;
    std::map<std::string, HeldFile, std::less<>> files_;
};

} // namespace maplint
