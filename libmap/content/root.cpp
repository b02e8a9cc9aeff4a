#include "libmap/content/root.h"

#include "libmap/base/disk.h"
#include "libmap/base/text.h"

#include <algorithm>
#include <set>

namespace maplint {
namespace {

template <class Value>
const Value* entry_named(const ViewMap<Value>& entries, std::string_view lower_name) {
    const Value* found = entries.find(lower_name);
    if (is_windows && found == nullptr &&
        std::ranges::any_of(lower_name, [](char c) { return static_cast<unsigned char>(c) > 0x7F; })) {
        for (const auto& [name, value] : entries) {
            found = is_same_name_here(name, lower_name) ? &value : found;
        }
    }
    return found;
}

} // namespace

std::string AccessFault::display() const {
    const std::string shown = root->content().display(path);
    return shown.empty() ? "." : shown.substr(0, shown.size() - (shown.ends_with('/') ? 1 : 0));
}

std::string AccessFault::words() const {
    return display() +
           (kind == Kind::link_out ? " is a link that leads out of the content folders" : " " + reason);
}

std::unique_ptr<FileReader> File::open() const {
    return root->content().open(path);
}

std::string File::display() const {
    return root->content().display(path);
}

bool Root::is_named(std::string_view name) const {
    const auto own_name = [this] { return to_utf8(absolute_path(folder_.value_or("")).filename()); };
    return folder_ && iequals(name_.get(own_name), name);
}

Root::Listing Root::list(const Folder& folder) const {
    Listing listing;
    for (const std::string& spelling : folder.spellings) {
        std::vector<FolderEntry> entries;
        try {
            entries = content_->list(spelling);
        } catch (const FileError& error) {
            listing.access_fault_by_name[""] = {AccessFault::Kind::unreadable, this, spelling,
                                                std::string(error.reason())};
        }
        listing.file_by_name.reserve(entries.size());
        for (const FolderEntry& entry : entries) {
            const std::string_view name = listing.lower_names.emplace_back(lower(entry.name));
            if (entry.leads_out) {
                listing.access_fault_by_name[name] = {AccessFault::Kind::link_out, this,
                                                      spelling + entry.name + (entry.is_folder ? "/" : "")};
            } else if (entry.is_folder) {
                std::unique_ptr<Folder>& inner = listing.folder_by_name[name];
                if (!inner) {
                    inner = std::make_unique<Folder>();
                }
                inner->spellings.push_back(spelling + entry.name + "/");
                inner->loops |= entry.loops;
                inner->is_linked |= folder.is_linked || entry.is_link;
                inner->link_target = entry.target;
            } else {
                File& file = listing.files.emplace_back(
                    File{this, spelling + entry.name, nullptr, folder.is_linked || entry.is_link});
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

const Root::Folder& Root::descend(std::string_view& lower_path, const AccessFault*& access_fault) const {
    for (const Folder* folder = &top_;;) {
        const Listing& listing = listing_of(*folder);
        const std::string_view name = lower_path.substr(0, lower_path.find('/'));
        if (access_fault == nullptr && !listing.access_fault_by_name.empty()) {
            access_fault = listing.access_fault_by_name.find(
                listing.access_fault_by_name.contains(name) ? name : std::string_view());
        }
        const auto* inner =
            name.size() < lower_path.size() ? entry_named(listing.folder_by_name, name) : nullptr;
        if (inner == nullptr) {
            return *folder;
        }
        folder = inner->get();
        lower_path.remove_prefix(name.size() + 1);
    }
}

Lookup Root::look_up(std::string_view path, std::string_view lower_path) const {
    std::string_view rest = lower_path;
    const AccessFault* access_fault = nullptr;
    const Listing& listing = listing_of(descend(rest, access_fault));
    File* const* first = entry_named(listing.file_by_name, rest);
    if (first == nullptr) {
        return {nullptr, access_fault};
    }
    for (const File* file = (*first)->twin; file != nullptr && file != *first; file = file->twin) {
        if (file->path == path) {
            return {file};
        }
    }
    return {*first};
}

const Root::Folder* Root::folder_at(std::string_view folder) const {
    const std::string lower_path = lower(folder) + (folder.empty() || folder.ends_with('/') ? "" : "/");
    std::string_view rest = lower_path;
    const AccessFault* access_fault = nullptr;
    const Folder& found = descend(rest, access_fault);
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

Tree Root::tree_under(std::string_view folder) const {
    Tree tree;
    std::vector<const Folder*> pending;
    if (const Folder* found = folder_at(folder)) {
        pending.push_back(found);
    } else if (const AccessFault* on_the_way = look_up(folder).access_fault) {
        tree.access_faults.push_back(on_the_way);
    }
    std::set<FileIdentity> entered;
    while (!pending.empty()) {
        const Listing& listing = listing_of(*pending.back());
        pending.pop_back();
        for (const File& file : listing.files) {
            tree.files.push_back(&file);
        }
        for (const auto& [name, access_fault] : listing.access_fault_by_name) {
            tree.access_faults.push_back(&access_fault);
        }
        for (const auto& [name, inner] : listing.folder_by_name) {
            const std::optional<FileIdentity>& target = inner->link_target;
            if (!inner->loops && (!target || entered.insert(*target).second)) {
                pending.push_back(inner.get());
            }
        }
    }
    std::ranges::sort(tree.files, {}, &File::path);
    std::ranges::sort(tree.access_faults, {}, &AccessFault::path);
    return tree;
}

} // namespace maplint
