#include "libmap/formats/sources.h"

#include "libmap/base/limits.h"
#include "libmap/base/numbers.h"
#include "libmap/base/polygon.h"
#include "libmap/base/text.h"
#include "libmap/base/wording.h"
#include "libmap/formats/compiler.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace maplint {
namespace {

constexpr std::int32_t valve_version = 220;

class MapTextReader {
public:
    explicit MapTextReader(const std::shared_ptr<const Source>& source)
        : view_(source), source_(*source), text_(source->text()), at_(bom_size(text_)),
          line_ending_(contains(text_, "\n") ? '\n' : '\r') {}

    Map read() {
        while (skip_to_token()) {
            const std::size_t start = at_;
            if (text_[at_] == '{') {
                ++at_;
                read_entity(start);
            } else if (word() == "$include") {
                view_.map().partial = true;
                at_ = line_end();
            } else {
                report(Severity::error, start,
                       "this stands outside any entity, so the compiler refuses the map",
                       "an entity starts with {; look for a brace too many or too few");
                at_ = std::min(text_.find('{', at_), text_.size());
            }
        }
        return view_.finish();
    }

private:
    std::size_t line_end() const { return std::min(text_.find(line_ending_, at_), text_.size()); }

    bool at_comment() const {
        return text_[at_] == ';' || text_[at_] == '#' || text_.substr(at_).starts_with("//");
    }

    bool skip_to_token() {
        while (at_ < text_.size() && (is_blank(text_[at_]) || at_comment())) {
            at_ = is_blank(text_[at_]) ? at_ + 1 : line_end();
        }
        return at_ < text_.size();
    }

    bool skip_within_line() {
        while (at_ < text_.size() && is_blank(text_[at_]) && text_[at_] != line_ending_) {
            ++at_;
        }
        return at_ < text_.size() && text_[at_] != line_ending_;
    }

    /// The next word or quoted string on this line.
    std::string_view word() {
        if (!skip_within_line()) {
            return {};
        }
        const std::size_t start = at_;
        if (text_[at_] == '"') {
            const std::size_t close = std::min(text_.find('"', start + 1), text_.size());
            at_ = std::min(close + 1, text_.size());
            misquoted_ = misquoted_ || close == text_.size() ||
                         (at_ < text_.size() && !is_blank(text_[at_]) && !at_comment() && text_[at_] != '"' &&
                          text_[at_] != '}');
            return text_.substr(start + 1, close - start - 1);
        }
        do {
            misquoted_ = misquoted_ || text_[at_] == '"';
            ++at_;
        } while (at_ < text_.size() && !is_blank(text_[at_]) && text_[at_] != ';');
        return text_.substr(start, at_ - start);
    }

    void read_entity(std::size_t start) {
        Entity entity{.location = source_.at(start)};
        EntityBrushes brushes;
        bool measure = true;
        bool has_origin = false;
        while (skip_to_token() && text_[at_] != '}') {
            if (text_[at_] != '{') {
                read_pair(entity);
                if (!entity.pairs.empty() && entity.pairs.back().key == "classname") {
                    measure = !loses_its_brushes(entity.pairs.back().value);
                } else if (!entity.pairs.empty() && entity.pairs.back().key == "mapversion") {
                    expects_axes_ = read_int(entity.pairs.back().value).value >= valve_version;
                } else if (!entity.pairs.empty() && entity.pairs.back().key == "origin") {
                    has_origin = !entity.pairs.back().value.empty();
                }
            } else if (read_brush(measure, brushes)) {
                brushes.all.back().follows_origin_key = has_origin;
            } else {
                break;
            }
        }
        if (at_ < text_.size() && text_[at_] == '}') {
            ++at_;
        } else if (!entity.damaged || at_ < text_.size()) {
            entity.damaged = true;
            report(Severity::error, start,
                   "this entity has no closing brace, so the compiler refuses the map",
                   "add a line with } after its last key or brush");
        }
        view_.add(std::move(entity), std::move(brushes));
    }

    void read_pair(Entity& entity) {
        const std::size_t start = at_;
        misquoted_ = false;
        const std::string_view key = word();
        const bool has_value = skip_within_line() && !at_comment();
        const std::string_view value = has_value ? word() : std::string_view{};
        if (has_value && !misquoted_) {
            add_pair(entity.pairs, {game_key(key), value, static_cast<std::uint32_t>(start)}, source_);
            return;
        }
        const bool ran_to_end = at_ == text_.size();
        at_ = start;
        at_ = line_end();
        if (const auto pair = salvage_pair(source_, trim(text_.substr(start, at_ - start)))) {
            add_pair(entity.pairs, *pair, source_);
        }
        if (std::exchange(entity.damaged, true)) {
            return;
        }
        if (misquoted_) {
            report(ran_to_end ? Severity::error : Severity::warning, start,
                   "the quotes on this line do not pair up, so the compiler misreads the keys here",
                   "write \"key\" \"value\"; a value cannot hold a double quote, not even as \\\"");
        } else {
            report(
                Severity::error, start,
                fmt::format("key {} has no value on its line, so the compiler refuses the map", quote(key)),
                "write \"key\" \"value\"");
        }
    }

    /// False, with nothing read, when the brace turns out to open the next entity.
    bool read_brush(bool measure, EntityBrushes& brushes) {
        const std::size_t start = at_++;
        if (skip_to_token() && text_[at_] == '"') {
            at_ = start;
            return false;
        }
        view_.count_brush();
        faces_.clear();
        SourceBrush brush{source_.at(start)};
        std::size_t face_count = 0;
        while (skip_to_token() && text_[at_] != '}' && text_[at_] != '{') {
            limits::faces.enforce(++face_count, source_.name());
            const std::size_t face_start = at_;
            if (const std::optional<SourceFace> face = read_face()) {
                faces_.push_back(*face);
            } else {
                at_ = face_start;
                at_ = line_end();
                if (!std::exchange(brush.damaged, true)) {
                    report_face(face_start);
                }
            }
        }
        if (at_ < text_.size() && text_[at_] == '}') {
            ++at_;
        } else {
            brush.damaged = true;
            if (at_ < text_.size()) {
                report(Severity::error, start,
                       "this brush has no closing brace, so the compiler refuses the map",
                       "add a line with } after its last face");
            }
        }
        brush.faces = faces_;
        const Bounds bounds = measure ? bounds_behind(brush.planes()) : Bounds{};
        brushes.add(std::move(brush), bounds);
        return true;
    }

    std::optional<SourceFace> read_face() {
        SourceFace face{.offset = static_cast<std::uint32_t>(at_)};
        std::array<Vec3, 3> points;
        for (Vec3& point : points) {
            if (word() != "(") {
                return std::nullopt;
            }
            const std::array parts{read_float(word()), read_float(word()), read_float(word())};
            if (!parts[0].whole || !parts[1].whole || !parts[2].whole || word() != ")") {
                return std::nullopt;
            }
            point = {parts[0].value, parts[1].value, parts[2].value};
        }
        face.set_plane(points[0], points[1], points[2]);
        face.texture = word();
        return read_alignment(face) ? std::optional(face) : std::nullopt;
    }

    /// Valve's "[ x y z shift ] [ x y z shift ] rotation scale scale", or "shift shift rotation scale scale".
    bool read_alignment(SourceFace& face) {
        constexpr std::size_t valve_words = 15;
        constexpr std::size_t quake_words = 5;
        std::array<std::string_view, valve_words> parts;
        std::size_t count = 0;
        for (; skip_within_line() && !at_comment() && text_[at_] != '(' && text_[at_] != '}'; ++count) {
            const std::string_view part = word();
            if (count < parts.size()) {
                parts[count] = part;
            }
        }
        const auto number = [&](std::size_t at) { return read_float(parts[at]).value; };
        const bool has_axes = parts[0] == "[";
        const std::size_t expected = has_axes ? valve_words : quake_words;
        if (count < expected || (has_axes && (parts[5] != "]" || parts[6] != "[" || parts[11] != "]"))) {
            return false;
        }
        if (has_axes) {
            face.set_axes({number(1), number(2), number(3)}, number(13), {number(7), number(8), number(9)},
                          number(14));
        } else {
            face.set_scales(number(3), number(4));
        }
        if ((has_axes != expects_axes_ || count > expected) && !std::exchange(format_was_reported_, true)) {
            report_format(face.offset, has_axes);
        }
        return true;
    }

    void report_format(std::size_t offset, bool has_axes) {
        if (has_axes == expects_axes_) {
            report(Severity::error, offset,
                   "this face has more after its two scales, as in Quake 2, so the compiler refuses the map",
                   "save the map for Half-Life, in the Valve 220 format");
        } else if (has_axes) {
            report(Severity::error, offset,
                   "the faces are in Valve's format, but worldspawn has no \"mapversion\" \"220\", so the "
                   "compiler refuses the map",
                   "add \"mapversion\" \"220\" to worldspawn, before its brushes");
        } else {
            report(Severity::error, offset,
                   "this face is in Quake's format, but worldspawn has \"mapversion\" \"220\", so the "
                   "compiler refuses the map",
                   "save the map in the Valve 220 format");
        }
    }

    void report_face(std::size_t start) {
        const std::string_view line = text_.substr(start);
        if (line.starts_with("patchDef") || line.starts_with("brushDef")) {
            throw FileError(source_.name(),
                            "this is a Quake 3 or Doom 3 map, which the game's compilers cannot read");
        }
        report(Severity::error, start, "this is not a whole face, so the compiler refuses the map",
               "a face is three points like ( 0 0 0 ), a texture and its alignment, on one line");
    }

    void report(Severity severity, std::size_t offset, std::string message, std::string help) {
        std::vector<Diagnostic>& diagnostics = view_.map().diagnostics;
        limits::entities.enforce(diagnostics.size(), source_.name());
        diagnostics.push_back({severity, source_.at(offset), std::move(message), std::move(help)});
    }

    CompiledView view_;
    const Source& source_;
    std::string_view text_;
    std::size_t at_;
    char line_ending_;
    bool misquoted_ = false;
    bool expects_axes_ = false;
    bool format_was_reported_ = false;
    std::vector<SourceFace> faces_;
};

} // namespace

Map read_map_text(const std::shared_ptr<const Source>& source) {
    return MapTextReader(source).read();
}

} // namespace maplint
