#pragma once

#include "libmap/base/source.h"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace maplint {

/// Most serious first.
enum class Severity : std::uint8_t { error, warning, note };

constexpr std::string_view name_of(Severity severity) {
    if (severity == Severity::error) {
        return "error";
    }
    return severity == Severity::warning ? "warning" : "note";
}

/// A fault that a reader found and read past.
struct Diagnostic {
    Severity severity = Severity::warning;
    SourceLocation location;
    std::string message;
    std::string help;
};

/// A file that cannot be read or written at all. The text starts with the file's name.
class FileError : public std::runtime_error {
public:
    FileError(std::string_view file, std::string_view reason)
        : std::runtime_error(std::string(file).append(": ").append(reason)), reason_start_(file.size() + 2) {}

    std::string_view file() const { return std::string_view(what()).substr(0, reason_start_ - 2); }
    std::string_view reason() const { return std::string_view(what()).substr(reason_start_); }

private:
    std::size_t reason_start_;
};

/// Input past one of the stated limits. Unlike damage, it is never read around.
class LimitError : public FileError {
public:
    using FileError::FileError;
};

} // namespace maplint
