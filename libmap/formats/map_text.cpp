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
        BrushSummary brushes;
        bool measure = true;
        while (skip_to_token() && text_[at_] != '}') {
            if (text_[at_] != '{') {
                read_pair(entity);
                if (!entity.pairs.empty() && entity.pairs.back().key == "classname") {
                    measure = !loses_its_brushes(entity.pairs.back().value);
                }
            } else if (!read_brush(measure, brushes)) {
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
        view_.add(std::move(entity), brushes);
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
    bool read_brush(bool measure, BrushSummary& brushes) {
        const std::size_t start = at_++;
        if (skip_to_token() && text_[at_] == '"') {
            at_ = start;
            return false;
        }
        view_.count_brush();
        planes_.clear();
        std::string_view texture;
        bool reported = false;
        std::size_t face_count = 0;
        while (skip_to_token() && text_[at_] != '}' && text_[at_] != '{') {
            limits::faces.enforce(++face_count, source_.name());
            const std::size_t face_start = at_;
            if (const auto face_texture = read_face()) {
                texture = face_count == 1 ? *face_texture : texture;
            } else {
                at_ = face_start;
                at_ = line_end();
                if (!std::exchange(reported, true)) {
                    report_face(face_start);
                }
            }
        }
        if (at_ < text_.size() && text_[at_] == '}') {
            ++at_;
        } else if (at_ < text_.size()) {
            report(Severity::error, start, "this brush has no closing brace, so the compiler refuses the map",
                   "add a line with } after its last face");
        }
        brushes.add(texture, measure ? bounds_behind(planes_) : Bounds{});
        return true;
    }

    /// Returns the face's texture.
    std::optional<std::string_view> read_face() {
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
        const std::string_view texture = word();
        std::size_t alignment_words = 0;
        for (; skip_within_line() && !at_comment() && text_[at_] != '(' && text_[at_] != '}';
             ++alignment_words) {
            word();
        }
        constexpr std::size_t quake_alignment_words = 5;
        if (alignment_words < quake_alignment_words) {
            return std::nullopt;
        }
        if (const auto plane = plane_through(points[0], points[1], points[2])) {
            planes_.push_back(*plane);
        }
        return texture;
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
    std::vector<Plane> planes_;
};

} // namespace

Map read_map_text(const std::shared_ptr<const Source>& source) {
    return MapTextReader(source).read();
}

} // namespace maplint
