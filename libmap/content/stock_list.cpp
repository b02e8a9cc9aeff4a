#include "libmap/content/stock_list.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/wad.h"

#include <map>

namespace maplint {
namespace {

constexpr std::string_view files_heading = "[DEFAULT FILES]";
constexpr std::string_view textures_heading = "[DEFAULT TEXTURES]";

} // namespace

StockList::StockList(const Source& source) : text_(lower(source.text())) {
    const std::string_view text = text_;
    const std::size_t textures_start = std::min(text.find(lower(textures_heading)), text.size());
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
            for (const std::string_view line : lines(stretch)) {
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
    const auto offset_of = [section](std::string_view part) {
        return static_cast<std::size_t>(part.data() - section.data());
    };
    std::string_view folder;
    std::string_view* stretch = nullptr;
    for (const std::string_view line : lines(section)) {
        const std::string_view path = trim(line);
        if (path.empty() || iequals(path, files_heading) || path.starts_with("//")) {
            stretch = nullptr;
        } else if (stretch != nullptr && path.starts_with(folder) &&
                   !contains(path.substr(folder.size()), "/")) {
            // A list is in order, so most files lie in the folder of the one before.
            *stretch =
                section.substr(offset_of(*stretch), offset_of(path) + path.size() - offset_of(*stretch));
        } else {
            folder = folder_of(path);
            stretch = &group_of_folder(folder).stretches.emplace_back(path);
        }
    }
}

void StockList::read_wads(std::string_view section) {
    constexpr std::string_view heading_end = ".wad]";
    for (std::size_t end = section.find(heading_end); end != std::string_view::npos;) {
        const std::size_t start = section.substr(0, end).rfind('[') + 1;
        const std::string_view name = section.substr(start, end + heading_end.size() - 1 - start);
        section.remove_prefix(end + heading_end.size());
        end = section.find(heading_end);
        wads_[name] = std::make_unique<Group>();
        wads_[name]->stretches = {end == std::string_view::npos ? section
                                                                : section.substr(0, section.rfind('[', end))};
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
        if (!tree.obstacles.empty()) {
            throw FileError(tree.obstacles.front()->display(), tree.obstacles.front()->reason);
        }
        for (const File* file : tree.files) {
            if (std::ranges::none_of(file->path, [](char c) { return c == '\n' || c == '\r'; })) {
                files.emplace(lower(file->path), file);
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
            const std::vector<std::string> names = read_wad_textures(*file->open());
            textures += "[" + lower_path + "]\n";
            for (const std::string& name : names) {
                textures.append(before(name, "\n")).append("\n");
            }
        } catch (const FileError& error) {
            problems.emplace_back(error.what());
        }
    }
    return text + textures;
}

} // namespace maplint
