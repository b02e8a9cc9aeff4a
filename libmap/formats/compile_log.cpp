#include "libmap/formats/compile_log.h"

#include "libmap/base/limits.h"
#include "libmap/base/numbers.h"
#include "libmap/base/text.h"

#include <algorithm>
#include <array>

namespace maplint {
namespace {

/// Calls `take` with each trimmed line that is not empty. On Windows, the compilers end one with CR CR LF.
template <class Take>
void for_each_filled_line(const Source& source, Take take) {
    const std::string_view text = source.text();
    std::size_t count = 0;
    for (std::size_t at = bom_size(text); at < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
        if (const std::string_view line = trim(text.substr(at, end - at)); !line.empty()) {
            limits::compiler_lines.enforce(++count, source.name());
            take(line);
        }
        at = end + 1;
    }
}

/// Empty when the text has no such mark.
std::string_view text_after(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? text.substr(text.size()) : text.substr(at + mark.size());
}

/// From 0 for CSG to 3 for RAD. None for another program, such as ripent.
std::optional<std::size_t> order_of_stage(std::string_view program) {
    constexpr std::array<std::string_view, 4> stages{"csg", "bsp", "vis", "rad"};
    const auto* stage =
        std::ranges::find_if(stages, [name = lower(program)](auto one) { return contains(name, one); });
    return stage != stages.end() ? std::optional(static_cast<std::size_t>(stage - stages.begin()))
                                 : std::nullopt;
}

class CompileLogReader {
public:
    explicit CompileLogReader(const Source& source) : source_(source) {}

    std::vector<CompileStage> read() {
        for_each_filled_line(source_, [this](std::string_view line) { read_line(line); });
        close_stage();
        return std::move(stages_);
    }

private:
    void read_line(std::string_view line) {
        // "-----  BEGIN  hlcsg -----"
        const std::vector<std::string_view> parts =
            words(line.starts_with("-----") ? line.substr(0, 200) : "");
        if (parts.size() >= 3 && parts[1] == "BEGIN") {
            close_stage();
            open_ = CompileStage{parts[2], source_.location_of(line)};
        } else if (!open_) {
            return;
        } else if (parts.size() >= 3 && parts[1] == "END") {
            open_->has_ended = true;
        } else if (line.starts_with("Command line:") || line.starts_with("Arguments:")) {
            constexpr std::size_t longest = 4096;
            open_->arguments = words(line.substr(0, longest));
        } else if (const std::string_view text = trim(text_after(line, "Warning: ")); !text.empty()) {
            // It may follow a progress bar on its line.
            open_->warnings.push_back({open_->program, text, source_.location_of(text)});
        }
    }

    /// A stage replaces its own earlier run, and makes those after it void.
    void close_stage() {
        const std::optional<std::size_t> order = open_ ? order_of_stage(open_->program) : std::nullopt;
        if (open_ && order && !open_->has_argument("-onlyents")) {
            std::erase_if(stages_,
                          [&](const CompileStage& stage) { return order_of_stage(stage.program) >= order; });
            stages_.push_back(std::move(*open_));
        }
        open_.reset();
    }

    const Source& source_;
    std::vector<CompileStage> stages_;
    std::optional<CompileStage> open_;
};

/// Three numbers, from the word `first` on.
std::optional<Vec3> point_in_words(const std::vector<std::string_view>& parts, std::size_t first) {
    if (parts.size() < first + 3) {
        return std::nullopt;
    }
    const std::array numbers{read_float(parts[first]), read_float(parts[first + 1]),
                             read_float(parts[first + 2])};
    return std::ranges::all_of(numbers, &Reading<double>::whole)
               ? std::optional(Vec3{numbers[0].value, numbers[1].value, numbers[2].value})
               : std::nullopt;
}

} // namespace

std::optional<BrushNumber> CompilerMessage::brush() const {
    const std::string_view entity = text_after(text, "Entity ");
    const std::string_view number = text_after(entity, ", Brush ");
    if (number.empty() || !is_digit(entity.front()) || !is_digit(number.front())) {
        return std::nullopt;
    }
    return BrushNumber{static_cast<std::uint32_t>(read_int(entity).value),
                       static_cast<std::uint32_t>(read_int(number).value)};
}

std::optional<Vec3> CompilerMessage::position() const {
    constexpr std::size_t longest = 1024;
    for (std::string_view rest = text_after(text.substr(0, longest), "("); !rest.empty();
         rest = text_after(rest, "(")) {
        const std::string inside = replace_all(before(rest, ")"), ",", " ");
        if (const std::optional<Vec3> point = point_in_words(words(inside), 0)) {
            return point;
        }
    }
    return std::nullopt;
}

bool CompileStage::has_argument(std::string_view argument) const {
    return std::ranges::any_of(arguments, [&](std::string_view given) { return iequals(given, argument); });
}

std::vector<CompilerMessage> read_compile_errors(const Source& source) {
    constexpr std::string_view mark = ": Error:";
    std::vector<CompilerMessage> errors;
    for_each_filled_line(source, [&](std::string_view line) {
        if (contains(line, mark)) {
            errors.push_back({before(line, mark), trim(text_after(line, mark)), source.location_of(line)});
        } else if (!errors.empty() && errors.back().text.empty()) {
            // The text about a leak starts on the next line.
            errors.back().text = line;
        }
    });
    return errors;
}

std::vector<CompileStage> read_compile_log(const Source& source) {
    return CompileLogReader(source).read();
}

std::vector<Vec3> read_pointfile(const Source& source) {
    std::vector<Vec3> points;
    for_each_filled_line(source, [&](std::string_view line) {
        // "x y z", or in a .lin "x y z - x y z".
        constexpr std::size_t longest = 256;
        const std::vector<std::string_view> parts = words(line.substr(0, longest));
        for (const std::size_t first : {0U, 4U}) {
            const std::optional<Vec3> point = point_in_words(parts, first);
            if (point && (points.empty() || !(points.back() == *point))) {
                points.push_back(*point);
            }
        }
    });
    return points;
}

} // namespace maplint
