#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = lower(c);
    }
    return result;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view before(std::string_view text, std::string_view mark) {
    return text.substr(0, text.find(mark));
}

std::string_view without_number(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (const std::string_view part = trim(text.substr(start, end - start)); !part.empty()) {
            parts.push_back(part);
        }
        start = end + 1;
    }
    return parts;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        while (at < text.size() && !is_blank(text[at])) {
            ++at;
        }
        if (at > start) {
            found.push_back(text.substr(start, at - start));
        }
    }
    return found;
}

std::vector<std::string_view> lines(std::string_view text) {
    std::vector<std::string_view> found;
    std::size_t next_lf = text.find('\n');
    std::size_t next_cr = text.find('\r');
    for (std::size_t at = bom_size(text); at < text.size();) {
        const std::size_t start = at;
        next_lf = next_lf < start ? text.find('\n', start) : next_lf;
        next_cr = next_cr < start ? text.find('\r', start) : next_cr;
        at = std::min({next_lf, next_cr, text.size()});
        found.push_back(text.substr(start, at - start));
        at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    }
    return found;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

bool matches_wildcard(std::string_view pattern, std::string_view text) {
    std::size_t in_pattern = 0;
    std::size_t in_text = 0;
    std::size_t after_star = std::string_view::npos;
    std::size_t retry_from = 0;
    while (in_text < text.size()) {
        const bool more = in_pattern < pattern.size();
        if (more && pattern[in_pattern] == '*') {
            after_star = ++in_pattern;
            retry_from = in_text;
        } else if (more &&
                   (pattern[in_pattern] == '?' || lower(pattern[in_pattern]) == lower(text[in_text]))) {
            ++in_pattern;
            ++in_text;
        } else if (after_star != std::string_view::npos) {
            in_pattern = after_star;
            in_text = ++retry_from;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', in_pattern) == std::string_view::npos;
}

std::size_t bom_size(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

std::optional<std::string_view> foreign_encoding(std::string_view text) {
    const bool wide_without_mark = text.size() >= 4 && (text[0] == '\0') != (text[1] == '\0') &&
                                   (text[0] == '\0') == (text[2] == '\0') &&
                                   (text[1] == '\0') == (text[3] == '\0');
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || wide_without_mark) {
        return "UTF-16";
    }
    if (text.starts_with("{\\rtf")) {
        return "rich text (RTF)";
    }
    return std::nullopt;
}

} // namespace maplint
