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
    const std::vector<std::string_view> file_lines = lines(text.substr(0, textures_start));
    files_.reserve(file_lines.size() + 64);
    for (const std::string_view line : file_lines) {
        const std::string_view path = trim(line);
        if (!path.empty() && !iequals(path, files_heading) && !path.starts_with("//")) {
            files_.insert(path);
        }
    }
    read_wads(text.substr(textures_start));
}

void StockList::read_wads(std::string_view section) {
    constexpr std::string_view heading_end = ".wad]";
    for (std::size_t end = section.find(heading_end); end != std::string_view::npos;) {
        const std::size_t start = section.substr(0, end).rfind('[') + 1;
        const std::string_view name = section.substr(start, end + heading_end.size() - 1 - start);
        section.remove_prefix(end + heading_end.size());
        end = section.find(heading_end);
        auto wad = std::make_unique<Wad>();
        wad->lines = end == std::string_view::npos ? section : section.substr(0, section.rfind('[', end));
        wads_[name] = std::move(wad);
        files_.insert(name);
    }
}

const ViewSet* StockList::textures_of(std::string_view wad) const {
    const auto* found = wads_.find(wad);
    if (found == nullptr) {
        return nullptr;
    }
    return &(*found)->textures.get([&] {
        ViewSet textures;
        for (const std::string_view line : lines((*found)->lines)) {
            textures.insert(trim(line));
        }
        return textures;
    });
}

std::vector<std::string_view> StockList::files_in(std::string_view folder) const {
    const auto& by_folder = files_by_folder_.get([this] {
        ViewMap<std::vector<std::string_view>> index;
        // A list is in order, so most files lie in the folder of the one before.
        std::uint32_t last = 0;
        for (const auto& [path, nothing] : files_) {
            const bool is_in_last = !index.empty() && path.starts_with(index.key_at(last)) &&
                                    path.find('/', index.key_at(last).size()) == std::string_view::npos;
            last = is_in_last ? last : index.insert(folder_of(path)).first;
            index.at(last).push_back(path);
        }
        return index;
    });
    const auto* found = by_folder.find(folder);
    return found != nullptr ? *found : std::vector<std::string_view>{};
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
