#include "libmap/content/asset_path.h"

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

namespace maplint {
namespace {

/// It has no backslash, and no part that is empty or starts with a dot.
bool is_clean(std::string_view path) {
    char previous = '/';
    for (const char c : path) {
        if (c == '\\' || (previous == '/' && (c == '/' || c == '.'))) {
            return false;
        }
        previous = c;
    }
    return previous != '/';
}

} // namespace

std::string_view file_name_of(std::string_view path) {
    std::size_t start = path.size();
    while (start > 0 && path[start - 1] != '/' && path[start - 1] != '\\') {
        --start;
    }
    return path.substr(start);
}

std::string_view folder_of(std::string_view path) {
    return path.substr(0, path.size() - file_name_of(path).size());
}

std::string_view extension_of(std::string_view path) {
    const std::string_view name = file_name_of(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? std::string_view{} : name.substr(dot + 1);
}

std::string_view without_extension(std::string_view path) {
    const std::string_view extension = extension_of(path);
    return extension.empty() ? path : path.substr(0, path.size() - extension.size() - 1);
}

AssetKind kind_of_extension(std::string_view extension) {
    if (iequals(extension, "wav")) {
        return AssetKind::sound;
    }
    static const ViewSet sounds = word_set("aac aiff asf asx au dls flac fsb it m3u mid midi mod mp2 mp3 oga "
                                           "ogg pls s3m vag wav wax wma xm xma");
    if (iequals(extension, "mdl")) {
        return AssetKind::model;
    }
    if (iequals(extension, "spr")) {
        return AssetKind::sprite;
    }
    return sounds.contains(lower(extension)) ? AssetKind::sound : AssetKind::other;
}

std::optional<std::string> join_path(std::string_view base, std::string_view value) {
    std::string path;
    path.reserve(base.size() + value.size() + 1);
    if ((base.empty() || base.ends_with('/')) && is_clean(path.append(base).append(value))) {
        return path;
    }
    path.clear();
    for (const std::string_view text : {base, value}) {
        for (std::size_t start = 0; start < text.size();) {
            std::size_t end = start;
            while (end < text.size() && text[end] != '/' && text[end] != '\\') {
                ++end;
            }
            const std::string_view part = text.substr(start, end - start);
            start = end + 1;
            if (part == ".." && path.empty()) {
                return std::nullopt;
            }
            if (part == "..") {
                path.pop_back();
                path.resize(folder_of(path).size());
            } else if (!part.empty() && part != ".") {
                path.append(part).push_back('/');
            }
        }
    }
    if (!path.empty()) {
        path.pop_back();
    }
    return path;
}

bool is_absolute(std::string_view value) {
    return (value.size() >= 2 && is_letter(value[0]) && value[1] == ':') || value.starts_with("\\\\");
}

std::string after_entity_escapes(std::string_view value) {
    std::string result;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escapes = value[at] == '\\' && at + 1 < value.size();
        result += escapes && value[at + 1] == 'n' ? '\n' : value[at];
        at += escapes ? 1 : 0;
    }
    return result;
}

} // namespace maplint
