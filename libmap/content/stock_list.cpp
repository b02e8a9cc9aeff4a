#include "libmap/content/stock_list.h"

#include "libmap/base/text.h"
#include "libmap/base/utf8.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/wad.h"

#include <map>

namespace maplint {
namespace {

constexpr std::string_view files_heading = "[DEFAULT FILES]";
constexpr std::string_view textures_heading = "[DEFAULT TEXTURES]";

constexpr std::string_view wad_heading_end = ".wad]";

bool is_wad_heading(std::string_view line) {
    return line.starts_with('[') && line.ends_with(wad_heading_end);
}

/// Without the blanks around it.
std::string_view line_around(std::string_view text, std::size_t at) {
    const std::size_t start = text.substr(0, at).find_last_of("\r\n") + 1;
    return trim(text.substr(start, text.find_first_of("\r\n", at) - start));
}

/// The first whole line that has `part` and passes the test, or an empty text at the end. A file's name may
/// hold brackets too.
template <class Test>
std::string_view find_heading(std::string_view text, std::string_view part, Test is_heading) {
    for (std::size_t at = text.find(part); at != std::string_view::npos;
         at = text.find(part, text.find_first_of("\r\n", at))) {
        if (const std::string_view line = line_around(text, at); is_heading(line)) {
            return line;
        }
    }
    return text.substr(text.size());
}

std::size_t offset_in(std::string_view text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}

std::vector<std::string> textures_of_stock_wad(const File& wad, const std::vector<const Root*>& roots) {
    std::vector<std::string> names = read_wad_textures(*wad.open());
    for (const Root* root : roots) {
        if (const File* other =
                iequals(wad.path, decal_wad) && root != wad.root ? root->find(decal_wad) : nullptr) {
            std::ranges::move(read_wad_textures(*other->open()), std::back_inserter(names));
        }
    }
    return names;
}

} // namespace

StockList::StockList(const Source& source) : text_(lower(source.text().substr(bom_size(source.text())))) {
    const std::string_view text = text_;
    const std::size_t textures_start =
        offset_in(text, find_heading(text, lower(textures_heading),
                                     [](std::string_view line) { return iequals(line, textures_heading); }));
    for (std::size_t at = text.find('\\'); at < textures_start; at = text.find('\\', at)) {
        text_[at] = '/';
    }
    read_files(text.substr(0, textures_start));
    read_wads(text.substr(textures_start));
}

const ViewSet& StockList::Group::names() const {
    return index.get([this] {
        ViewSet names;
        for (const std::string_view stretch : stretches) {
            const std::vector<std::string_view> listed = lines(stretch);
            names.reserve(names.size() + listed.size());
            for (const std::string_view line : listed) {
                names.insert(trim(line));
            }
        }
        return names;
    });
}

StockList::Group& StockList::group_of_folder(std::string_view folder) {
    std::unique_ptr<Group>& group = folders_[folder];
    if (!group) {
        group = std::make_unique<Group>();
    }
    return *group;
}

void StockList::read_files(std::string_view section) {
    std::string_view folder;
    std::string_view* stretch = nullptr;
    for (const std::string_view line : lines(section)) {
        const std::string_view path = trim(line);
        if (path.empty() || iequals(path, files_heading) || path.starts_with("//")) {
            stretch = nullptr;
        } else if (stretch != nullptr && path.starts_with(folder) &&
                   !contains(path.substr(folder.size()), "/")) {
            // A list is in order, so most files lie in the folder of the one before.
            const std::size_t start = offset_in(section, *stretch);
            *stretch = section.substr(start, offset_in(section, path) + path.size() - start);
        } else {
            folder = folder_of(path);
            stretch = &group_of_folder(folder).stretches.emplace_back(path);
        }
    }
}

void StockList::read_wads(std::string_view section) {
    for (std::string_view heading = find_heading(section, wad_heading_end, is_wad_heading);
         !heading.empty();) {
        const std::string_view name = heading.substr(1, heading.size() - 2);
        section.remove_prefix(offset_in(section, heading) + heading.size());
        heading = find_heading(section, wad_heading_end, is_wad_heading);
        wads_[name] = std::make_unique<Group>();
        wads_[name]->stretches = {section.substr(0, offset_in(section, heading))};
        group_of_folder(folder_of(name)).stretches.push_back(name);
    }
}

bool StockList::has_file(std::string_view path) const {
    const auto* folder = folders_.find(folder_of(path));
    return folder != nullptr && (*folder)->names().contains(path);
}

const ViewSet* StockList::textures_of(std::string_view wad) const {
    const auto* found = wads_.find(wad);
    return found != nullptr ? &(*found)->names() : nullptr;
}

std::vector<std::string_view> StockList::files_in(std::string_view folder) const {
    const auto* found = folders_.find(folder);
    return found != nullptr ? (*found)->names().keys() : std::vector<std::string_view>{};
}

std::string write_stock_list(const std::vector<const Root*>& roots, std::vector<std::string>& problems) {
    std::map<std::string, const File*> files;
    for (const Root* root : roots) {
        const Tree tree = root->tree_under("");
        if (!tree.access_faults.empty()) {
            throw FileError(tree.access_faults.front()->display(), tree.access_faults.front()->reason);
        }
        for (const File* file : tree.files) {
            if (is_safe_as_a_line(file->path) && !iequals(trim(file->path), textures_heading)) {
                files.emplace(lower(file->path), file);
            } else {
                problems.push_back(
                    file->display() +
                    " is not listed: a terminal, a log or the list itself would misread its name");
            }
        }
    }
    std::string text = std::string(files_heading) + "\n";
    std::string textures = std::string(textures_heading) + "\n";
    for (const auto& [lower_path, file] : files) {
        text += file->path + "\n";
        if (!lower_path.ends_with(".wad") || contains(lower_path, "/")) {
            continue;
        }
        try {
            const std::vector<std::string> names = textures_of_stock_wad(*file, roots);
            textures += "[" + lower_path + "]\n";
            for (const std::string& name : names) {
                textures += is_safe_as_a_line(name) && !is_wad_heading(name) ? name + "\n" : "";
            }
        } catch (const FileError& error) {
            problems.push_back(std::string(error.what()) + "; its textures are not listed");
        }
    }
    return text + textures;
}

} // namespace maplint
