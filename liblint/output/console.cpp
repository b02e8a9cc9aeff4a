#include "liblint/output/console.h"

#include "libmap/base/text.h"
#include "libmap/base/utf8.h"

#include <fmt/core.h>

#include <array>
#include <ostream>

namespace maplint {
std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    const std::size_t start = text.find_first_not_of(' ');
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const bool is_command =
            (at == start && rest.starts_with("::")) || (rest[0] == '[' && shown.ends_with("##"));
        const std::size_t size = is_command ? 0 : shown_size(rest);
        if (size == 1) {
            shown += rest[0];
        } else if (size > 1) {
            shown += rest.substr(0, size);
        } else {
            shown += rest[0] == '\t' ? " " : fmt::format("\\x{:02X}", static_cast<unsigned char>(rest[0]));
        }
        at += std::max<std::size_t>(size, 1);
    }
    return shown;
}

std::string wrapped(std::string_view lead, std::string_view text) {
    constexpr std::size_t width = 78;
    std::string result(lead);
    const std::string shown = printable(text);
    std::string_view rest = shown;
    const std::size_t room = width - std::min(lead.size(), width / 2);
    while (rest.size() > room) {
        std::size_t cut = rest.rfind(' ', room);
        cut = cut == std::string_view::npos || cut == 0 ? rest.find(' ', room) : cut;
        if (cut == std::string_view::npos) {
            break;
        }
        result.append(printable(rest.substr(0, cut))).append("\n").append(lead.size(), ' ');
        rest.remove_prefix(cut + 1);
    }
    return result.append(printable(rest)).append("\n");
}

void Console::write(std::string_view text) {
    out_ << text;
}

std::string Console::styled(std::string_view text, Style style) const {
    constexpr std::array codes{"", "1", "1;31", "1;33", "1;36", "32", "31"};
    if (!abilities_.colour || style == Style::plain) {
        return printable(text);
    }
    return fmt::format("\x1B[{}m{}\x1B[0m", codes[static_cast<std::size_t>(style)], printable(text));
}

void Console::tell(std::string_view label, std::string_view text) {
    out_.flush();
    err_ << fmt::format("maplint: {}{}\n", label, printable(text)) << std::flush;
}

void Console::usage(std::string_view text) {
    err_ << text << std::flush;
}

void Console::progress(std::string_view doing, std::size_t done, std::size_t total) {
    if (!abilities_.progress || total < 2) {
        return;
    }
    const std::scoped_lock lock(progress_mutex_);
    const std::string text = done < total ? fmt::format("{} {}/{}", doing, done, total) : "";
    err_ << fmt::format("\r{:<{}}\r", text, progress_width_) << std::flush;
    progress_width_ = text.size();
}

bool Console::flush() {
    return static_cast<bool>(out_.flush());
}

} // namespace maplint
