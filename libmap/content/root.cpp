#include "libmap/content/root.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {

std::unique_ptr<FileReader> File::open() const {
    return root->content().open(path);
}

std::string File::display() const {
    return root->content().display(path);
}

Root::Listing Root::list(const Folder& folder) const {
    Listing listing;
    for (const std::string& spelling : folder.spellings) {
        std::vector<FolderEntry> entries = content_->list(spelling);
        std::ranges::sort(entries, {}, &FolderEntry::name);
        for (const FolderEntry& entry : entries) {
            const std::string_view name = listing.lower_names.emplace_back(lower(entry.name));
            if (entry.leads_out) {
                listing.links_out.insert(name);
            } else if (entry.is_folder) {
                std::unique_ptr<Folder>& inner = listing.folder_by_name[name];
                if (!inner) {
                    inner = std::make_unique<Folder>();
                }
                inner->spellings.push_back(spelling + entry.name + "/");
                inner->is_link = inner->is_link || entry.is_link;
            } else {
                File& file = listing.files.emplace_back(File{this, spelling + entry.name});
                File*& first = listing.file_by_name[name];
                if (first == nullptr) {
                    first = &file;
                } else {
                    // Twins form a ring.
                    file.twin = first->twin != nullptr ? first->twin : first;
                    first->twin = &file;
                }
            }
        }
    }
    return listing;
}

const Root::Listing& Root::listing_of(const Folder& folder) const {
    return folder.listing.get([&] { return list(folder); });
}

const Root::Folder& Root::descend(std::string_view& lower_path) const {
    const Folder* folder = &top_;
    for (std::size_t slash = lower_path.find('/'); slash != std::string_view::npos;
         slash = lower_path.find('/')) {
        const auto* inner = listing_of(*folder).folder_by_name.find(lower_path.substr(0, slash));
        if (inner == nullptr) {
            break;
        }
        folder = inner->get();
        lower_path.remove_prefix(slash + 1);
    }
    return *folder;
}

const File* Root::find(std::string_view path, std::string_view lower_path) const {
    std::string_view rest = lower_path;
    const Listing& listing = listing_of(descend(rest));
    File* const* first = listing.file_by_name.find(rest);
    if (first == nullptr) {
        return nullptr;
    }
    for (const File* file = (*first)->twin; file != nullptr && file != *first; file = file->twin) {
        if (file->path == path) {
            return file;
        }
    }
    return *first;
}

bool Root::leads_out(std::string_view path) const {
    const std::string lower_path = lower(path);
    std::string_view rest = lower_path;
    const Listing& listing = listing_of(descend(rest));
    return listing.links_out.contains(before(rest, "/"));
}

const Root::Folder* Root::folder_at(std::string_view folder) const {
    const std::string lower_path = lower(folder) + (folder.empty() || folder.ends_with('/') ? "" : "/");
    std::string_view rest = lower_path;
    const Folder& found = descend(rest);
    return rest.empty() ? &found : nullptr;
}

std::optional<std::string> Root::find_folder(std::string_view folder) const {
    const Folder* found = folder_at(folder);
    return found != nullptr ? std::optional(found->spellings.back()) : std::nullopt;
}

std::vector<const File*> Root::files_in(std::string_view folder) const {
    std::vector<const File*> files;
    if (const Folder* found = folder_at(folder)) {
        for (const File& file : listing_of(*found).files) {
            files.push_back(&file);
        }
    }
    return files;
}

std::vector<const File*> Root::files_under(std::string_view folder) const {
    std::vector<const File*> files;
    std::vector<const Folder*> pending;
    if (const Folder* found = folder_at(folder)) {
        pending.push_back(found);
    }
    while (!pending.empty()) {
        const Listing& listing = listing_of(*pending.back());
        pending.pop_back();
        for (const File& file : listing.files) {
            files.push_back(&file);
        }
        for (const auto& [name, inner] : listing.folder_by_name) {
            // What a link holds is listed where it really lies, and a link may lead back to here.
            if (!inner->is_link) {
                pending.push_back(inner.get());
            }
        }
    }
    std::ranges::sort(files, {}, &File::path);
    return files;
}

} // namespace maplint
