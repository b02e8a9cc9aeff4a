#include "libmap/content/lists.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <algorithm>

#include <fmt/core.h>

namespace maplint {
namespace {

std::string_view without_quotes(std::string_view word) {
    while (word.starts_with('"')) {
        word.remove_prefix(1);
    }
    return before(word, "\"");
}

/// In a path, // is only a doubled slash.
std::string_view without_comment(std::string_view line) {
    return line.starts_with("//") || line.starts_with('#') ? line.substr(0, 0)
                                                           : trim(before(before(line, " //"), "\t//"));
}

/// The first, with its dot.
std::string_view sound_extension_in(std::string_view text) {
    for (std::size_t dot = text.find('.', 1); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
        const std::string_view extension = text.substr(dot, text.find_first_of(" \t(,.", dot + 1) - dot);
        // Other extensions, such as "it" and "mod", may as well be words.
        if (is_one_of(lower(extension), {".wav", ".ogg", ".mp3", ".flac"})) {
            return extension;
        }
    }
    return {};
}

/// The words of a sentence with blanks between them, and the marks as the words that the game plays.
std::string spoken_words(std::string_view text) {
    std::string spoken;
    spoken.reserve(2 * text.size());
    bool in_group = false;
    for (const char c : text) {
        if (c == '(' || c == ')') {
            in_group = c == '(';
            spoken += ' ';
        } else if (in_group) {
            continue;
        } else if (c == ',' || c == '.') {
            spoken += c == ',' ? " _comma " : " _period ";
        } else {
            spoken += c;
        }
    }
    return spoken;
}

} // namespace

ListFile::ListFile(std::shared_ptr<const Source> text, ListKind kind) : SideFile(std::move(text)) {
    entries.reserve(this->text().size() / 12);
    for (const std::string_view whole_line : lines(this->text())) {
        const std::string_view line = without_comment(trim(whole_line));
        if (line.empty()) {
            continue;
        }
        if (contains(line, std::string_view("\0", 1))) {
            warn(line, "this is not a text file, so the game cannot read it",
                 "replace it with the real list");
            entries.clear();
            readable = false;
            return;
        }
        if (kind == ListKind::replacements) {
            read_replacement(line);
        } else if (kind == ListKind::sentences) {
            read_sentence(line);
        } else {
            read_fields(line, kind);
        }
    }
    warn_of_mark_and_line_endings(entries.empty() ? "" : entries.front().name);
}

void ListFile::add(std::string_view name, std::string value, bool sure) {
    entries.push_back({name, std::move(value), source->location_of(name), sure});
}

void ListFile::read_replacement(std::string_view line) {
    std::vector<std::string_view> parts = split(line, '"');
    if (std::ranges::count(line, '"') != 4 || parts.size() < 2) {
        // Unbalanced quotes occur in maps that work.
        parts = words(line);
        std::ranges::transform(parts, parts.begin(), without_quotes);
        std::erase(parts, "");
    }
    if (parts.size() < 2) {
        warn(line, "this line does not name an original and its substitute, so it replaces nothing",
             "write \"original\" \"substitute\"");
        return;
    }
    add(parts[0], std::string(parts[1]));
}

void ListFile::read_sentence(std::string_view line) {
    constexpr std::size_t longest_line = 512;
    if (!is_letter(line.front())) {
        return;
    }
    if (line.size() > longest_line) {
        warn(line, "this sentence is longer than the game can hold", "split it into several");
        return;
    }
    const std::string_view name = line.substr(0, line.find_first_of(" \t"));
    const std::string_view text = trim(line.substr(name.size()));
    // Dots in the folder, as in ../media/, are not pauses.
    const std::string_view first_folder = folder_of(text.substr(0, text.find_first_of(" \t(")));
    std::string folder(first_folder.empty() ? "vox/" : first_folder);
    std::string said(text.substr(first_folder.size()));
    if (const std::string_view extension = sound_extension_in(said); !extension.empty()) {
        warn(line,
             fmt::format("the game reads \"{}\" as a full stop and one more word, which it does not find",
                         extension),
             fmt::format("remove \"{}\": the words of a sentence have no extension", extension));
        said = replace_all(said, std::string(extension), "");
    }
    const std::string spoken = spoken_words(said);
    const bool one_folder = !contains(spoken, "/");
    for (const std::string_view word : words(spoken)) {
        if (!folder_of(word).empty()) {
            folder = folder_of(word);
        }
        if (const std::string_view stem = file_name_of(word); !stem.empty()) {
            std::string path;
            path.reserve(folder.size() + stem.size());
            add(name, std::move(path.append(folder).append(stem)),
                one_folder && !is_one_of(stem, {"_comma", "_period"}));
        }
    }
}

void ListFile::read_fields(std::string_view line, ListKind kind) {
    const std::vector<std::string_view> fields =
        words(kind == ListKind::weapon_hud ? before(line, "//") : line);
    if (kind == ListKind::weapon_hud && fields.size() >= 3) {
        // The game reads the lines for a width of 320 only on a screen under 640 pixels wide.
        add(fields[0], std::string(without_quotes(fields[2])) + ".spr", fields[1] != "320");
    } else if (kind == ListKind::muzzle_flash && fields.size() >= 2 &&
               iequals(without_quotes(fields[0]), "spritename")) {
        add(fields[0], std::string(without_quotes(fields[1])));
    } else if (kind == ListKind::overview) {
        for (std::size_t at = 0; at + 1 < fields.size(); ++at) {
            if (iequals(fields[at].substr(fields[at].starts_with('{') ? 1 : 0), "image")) {
                const std::string_view rest =
                    line.substr(static_cast<std::size_t>(fields[at + 1].data() - line.data()));
                add(fields[at], std::string(rest.starts_with('"') ? without_quotes(rest) : fields[at + 1]));
            }
        }
    } else if (kind == ListKind::detail_textures && fields.size() >= 4) {
        add(fields[0], std::string(without_quotes(fields[1])) + ".tga");
    } else if (kind == ListKind::detail_textures) {
        warn(line, "this line does not have four fields, so the game cannot use it",
             "write: texture image xScale yScale");
    }
}

} // namespace maplint
