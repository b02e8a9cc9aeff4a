#pragma once

#include <cstdint>
#include <iosfwd>
#include <mutex>
#include <string>
#include <string_view>

namespace maplint {

enum class Style : std::uint8_t { plain, strong, error, warning, note, added, removed };

/// The text with control characters, bytes that are not UTF-8, and whatever a terminal or a CI log
/// would take for a command written as \xNN.
std::string printable(std::string_view text);

/// Broken at spaces into lines that fit an editor's compile window. The first starts with `lead`, and the
/// others with as many spaces.
std::string wrapped(std::string_view lead, std::string_view text);

/// Where the program prints. Results go to `out`, and words about the run to `err`.
class Console {
public:
    struct Abilities {
        bool colour = false;
        bool progress = false;
    };

    Console(std::ostream& out, std::ostream& err, Abilities abilities)
        : out_(out), err_(err), abilities_(abilities) {}

    /// `text` is printable already, or in a format of its own.
    void write(std::string_view text);
    void line(std::string_view text, Style style = Style::plain) { write(styled(text, style) + "\n"); }
    /// Printable, and in colour where there is colour.
    std::string styled(std::string_view text, Style style) const;

    void error(std::string_view text) { tell("error: ", text); }
    void remark(std::string_view text) { tell("", text); }
    void usage(std::string_view text);

    /// May be called from any thread. It shows only on a terminal, and goes when all is done.
    void progress(std::string_view doing, std::size_t done, std::size_t total);

    /// False when the results could not all be written.
    bool flush();

private:
    void tell(std::string_view label, std::string_view text);

    std::ostream& out_;
    std::ostream& err_;
    Abilities abilities_;
    std::mutex progress_mutex_;
    std::size_t progress_width_ = 0;
};

} // namespace maplint
