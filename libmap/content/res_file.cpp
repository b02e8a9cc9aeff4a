#include "libmap/content/res_file.h"

#include "libmap/content/asset_path.h"
#include "libmap/formats/game_tokenizer.h"

namespace maplint {
namespace {

void group_by_line(std::vector<ResEntry>& entries, const Source& source) {
    const auto start_of = [&](std::size_t entry) {
        return source.location_of(entries[entry].written).offset;
    };
    const auto end_of = [&](std::size_t entry) { return start_of(entry) + entries[entry].written.size(); };
    for (std::size_t first = 0; first < entries.size();) {
        std::size_t last = first;
        while (last + 1 < entries.size() &&
               source.text().substr(end_of(last), start_of(last + 1) - end_of(last)).find_first_of("\r\n") ==
                   std::string_view::npos) {
            ++last;
        }
        const std::string_view line = source.text().substr(start_of(first), end_of(last) - start_of(first));
        for (; first <= last; ++first) {
            entries[first].line = line;
        }
    }
}

} // namespace

std::string ResEntry::file() const {
    std::string clean = join_path("", path).value_or("");
    return clean == path || !why_never_sent(path) ? clean : std::string(path);
}

ResFile::ResFile(std::shared_ptr<const Source> text) : SideFile(std::move(text)) {
    const std::string_view all = this->text().substr(0, this->text().find('\0'));
    end = all.size();
    GameTokenizer tokens(all, bom_size(all));
    for (auto token = tokens.next(); !token.at_end(); token = tokens.next()) {
        const std::string_view written = all.substr(token.offset, tokens.offset() - token.offset);
        if (token.text.empty() || token.kind == GameTokenizer::Kind::unclosed || contains(token.text, "\n")) {
            end = token.offset;
            warn(written,
                 written == "\"\""
                     ? "an empty entry ends the list, so the game reads nothing after it"
                     : "this quote is not closed on its line, so the game misreads what follows",
                 "remove the extra quotes");
            break;
        }
        entries.push_back({token.text, written, written});
    }
    group_by_line(entries, *source);
    if (contains(all, "//")) {
        warn_of_mark_and_line_endings({});
    }
}

std::optional<std::string_view> why_never_sent(std::string_view path) {
    if (contains(path, "\\")) {
        return "a path must have no backslash";
    }
    if (contains(path, "..") || contains(path, ":") || path.starts_with('/')) {
        return "a path must start in the content folder, and stay in it";
    }
    if (is_one_of(lower(extension_of(path)), {"cfg", "as", "lst", "exe", "vbs", "com", "bat", "dll"})) {
        return "files of this kind are for the server only";
    }
    return std::nullopt;
}

std::optional<std::string> as_res_entry(std::string_view path) {
    if (path.empty() || why_never_sent(path) || std::ranges::any_of(path, [](char c) {
            return (is_blank(c) && c != ' ') || c == '"' || c == '\x7F';
        })) {
        return std::nullopt;
    }
    const bool splits =
        std::ranges::any_of(path, [](char c) { return c == ' ' || GameTokenizer::stands_alone(c); });
    return splits ? "\"" + std::string(path) + "\"" : std::string(path);
}

} // namespace maplint
