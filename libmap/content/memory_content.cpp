#include "libmap/content/memory_content.h"

#include <algorithm>

namespace maplint {
namespace {

class HeldReader : public FileReader {
public:
    HeldReader(std::string name, const HeldFile& file) : FileReader(std::move(name)), file_(file) {}
    std::uint64_t size() const override { return file_.size; }

private:
    void fill(std::uint64_t offset, std::span<char> buffer) const override {
        const char* bytes = file_.find(offset, buffer.size());
        if (bytes == nullptr) {
            throw FileError(name(), "its name ends like another kind of file's, so its content was not kept");
        }
        std::memcpy(buffer.data(), bytes, buffer.size());
    }

    const HeldFile& file_;
};

} // namespace

void HeldFile::hold(std::uint64_t offset, std::string_view bytes) {
    if (find(offset, bytes.size()) != nullptr) {
        return;
    }
    auto inner = ranges.lower_bound(offset);
    while (inner != ranges.end() && inner->first + inner->second.size() <= offset + bytes.size()) {
        inner = ranges.erase(inner);
    }
    ranges.emplace(offset, bytes);
}

const char* HeldFile::find(std::uint64_t offset, std::size_t count) const {
    auto range = ranges.upper_bound(offset);
    if (range == ranges.begin()) {
        return nullptr;
    }
    --range;
    const std::uint64_t skip = offset - range->first;
    return skip + count <= range->second.size() ? range->second.data() + skip : nullptr;
}

std::vector<FolderEntry> MemoryContent::list(std::string_view folder) const {
    return list_sorted_paths(files_, std::string(folder));
}

std::unique_ptr<FileReader> MemoryContent::open(std::string_view path) const {
    const auto file = files_.find(path);
    if (file == files_.end()) {
        throw FileError(display(path), "no such file");
    }
    return std::make_unique<HeldReader>(display(path), file->second);
}

} // namespace maplint
