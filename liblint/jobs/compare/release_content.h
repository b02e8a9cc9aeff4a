#pragma once

#include "liblint/analysis/release/wider_facts.h"

namespace maplint {

/// The files of a release at their paths in it, as a content folder. They are read from where they lie.
class ReleaseContent : public Content {
public:
    explicit ReleaseContent(PackList files) : files_(std::move(files)) {}

    std::vector<FolderEntry> list(std::string_view folder) const override {
        return list_sorted_paths(files_, std::string(folder));
    }
    std::unique_ptr<FileReader> open(std::string_view path) const override {
        return files_.at(std::string(path))->open();
    }
    std::string display(std::string_view path) const override {
        const auto file = files_.find(std::string(path));
        return file != files_.end() ? file->second->display() : std::string(path);
    }

private:
    PackList files_;
};

} // namespace maplint
