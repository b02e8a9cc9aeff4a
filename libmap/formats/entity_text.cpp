#include "libmap/formats/entity_text.h"

#include "libmap/base/limits.h"
#include "libmap/base/wording.h"
#include "libmap/formats/game_tokenizer.h"

#include <fmt/core.h>

namespace maplint {
namespace {

class EntityTextReader {
public:
    explicit EntityTextReader(Map& map)
        : map_(map), source_(*map.source), text_(source_.text().substr(0, source_.text().find('\0'))),
          tokens_(text_, bom_size(text_)) {}

    void read() {
        map_.entities.reserve(std::min<std::size_t>(text_.size() / 96, limits::entities.most));
        for (Token token = tokens_.next(); !token.at_end(); token = tokens_.next()) {
            if (token.opens()) {
                read_block(token.offset);
            } else if (iequals(token.text, "entity") && !is_in_bsp() &&
                       (is_fragment() || map_.entities.empty())) {
                map_.form = MapForm::fragment;
            } else {
                skip_stray(token);
            }
        }
        map_.block_count = map_.entities.size();
    }

private:
    using Token = GameTokenizer::Token;
    using Kind = GameTokenizer::Kind;

    struct Damage {
        std::size_t offset;
        std::string message;
        std::string_view help;
    };

    bool is_in_bsp() const { return map_.form == MapForm::compiled; }
    bool is_fragment() const { return map_.form == MapForm::fragment; }

    static bool has_stray_quote(const Token& token) {
        return token.kind == Kind::unclosed || (token.kind == Kind::word && contains(token.text, "\""));
    }

    void read_block(std::size_t start) {
        limits::entities.enforce(map_.entities.size() + 1, source_.name());
        Entity entity{.location = source_.at(start),
                      .index = static_cast<std::uint32_t>(map_.entities.size())};
        pairs_.clear();
        if (const std::optional<Damage> damage = read_pairs(start)) {
            entity.damaged = true;
            report(*damage, game_refuses(start));
            salvage_from(std::max(damage->offset, start + 1));
        }
        entity.pairs = pairs_;
        entity.name_from_pairs();
        map_.entities.push_back(std::move(entity));
    }

    std::optional<Damage> read_pairs(std::size_t start) {
        while (true) {
            for (std::string_view key, value; tokens_.take_plain_pair(key, value);) {
                limits::token.enforce(std::max(key.size(), value.size()), source_.name());
                limits::pairs.enforce(pairs_.size() + 1, source_.name());
                // Set in place: a Pair that is built first and then copied stalls the processor.
                Pair& pair = pairs_.emplace_back();
                pair.key = game_key(key);
                pair.value = value;
                pair.offset = source_.location_of(key).offset - 1;
                pair.key_code = HashedText(pair.key).code;
            }
            const Token key = tokens_.next();
            if (key.closes() && key.kind != Kind::unclosed) {
                return std::nullopt;
            }
            if (key.at_end() || (key.kind == Kind::word && key.opens())) {
                pairs_.clear();
                return Damage{start, "this entity has no closing brace",
                              "add a line with } after its last key"};
            }
            if (has_stray_quote(key)) {
                return misquoted(key);
            }
            const Token value = tokens_.next();
            if (has_stray_quote(value)) {
                return misquoted(key);
            }
            if (value.at_end() || value.closes()) {
                return without_value(key);
            }
            add_pair(pairs_, {game_key(key.text), value.text, static_cast<std::uint32_t>(key.offset)},
                     source_);
        }
    }

    std::size_t end_of(const Pair& pair) const {
        return source_.location_of(pair.value).offset + pair.value.size();
    }

    bool breaks_line(std::size_t from, std::size_t to) const {
        return contains(text_.substr(from, to - from), "\n");
    }

    /// A quote out of place shows only in a later token: blame the pair where that token's line began.
    Damage misquoted(const Token& key) {
        std::size_t offset = key.offset;
        while (!pairs_.empty() && !breaks_line(end_of(pairs_.back()), offset)) {
            offset = pairs_.back().offset;
            pairs_.pop_back();
        }
        return {offset, "the quotes on this line do not pair up",
                "write \"key\" \"value\"; a value cannot hold a double quote"};
    }

    /// A key without a value takes the next key for one: blame the first pair that straddles two lines.
    Damage without_value(const Token& last_key) {
        const auto straddling = std::ranges::find_if(pairs_, [this](const Pair& pair) {
            return breaks_line(pair.offset, source_.location_of(pair.value).offset);
        });
        const bool earlier = straddling != pairs_.end();
        Damage damage{earlier ? straddling->offset : last_key.offset,
                      fmt::format("key {} has no value", quote(earlier ? straddling->key : last_key.text)),
                      "write \"key\" \"value\"; a value cannot start with }"};
        pairs_.erase(straddling, pairs_.end());
        return damage;
    }

    /// Runs the game's own grammar over the block, each stretch of text at most once.
    bool game_refuses(std::size_t start) {
        if (start < judged_until_) {
            return false;
        }
        GameTokenizer game(text_, start + 1);
        Token key = game.next();
        bool refused = false;
        for (; !refused && !key.closes(); key = game.next()) {
            const Token value = game.next();
            refused = value.at_end() || value.closes();
            judged_until_ = game.offset();
        }
        const Token following = game.next();
        return refused || !(following.at_end() || following.opens());
    }

    /// Reads the rest of a damaged block as its author saw it, a pair to a line.
    void salvage_from(std::size_t at) {
        while (at < text_.size()) {
            const std::size_t end = std::min(text_.find('\n', at), text_.size());
            const std::string_view line = trim(text_.substr(at, end - at));
            if (line.starts_with('}') || line.starts_with('{')) {
                at = source_.location_of(line).offset + (line.starts_with('}') ? 1 : 0);
                break;
            }
            if (const std::optional<Pair> pair = salvage_pair(source_, line)) {
                add_pair(pairs_, *pair, source_);
            }
            at = end + 1;
        }
        tokens_.seek(std::min(at, text_.size()));
    }

    void skip_stray(const Token& token) {
        // The engine's bytes are signed, so it skips those past ASCII as white space. Old maps end in one.
        const bool is_skipped =
            !token.text.empty() && text_[token.offset] != '"' &&
            std::ranges::all_of(token.text, [](char c) { return static_cast<unsigned char>(c) > 0x7F; });
        if (is_skipped) {
            tokens_.seek(token.offset + token.text.size());
            return;
        }
        const std::size_t next = std::min(text_.find('{', token.offset + 1), text_.size());
        const std::string stray = quote(before(token.text, "\n"));
        if (is_in_bsp() && next == text_.size() && !map_.entities.empty()) {
            map_.diagnostics.push_back(
                {Severity::warning, source_.at(token.offset),
                 stray + " stands after the last entity, so the game may refuse the map",
                 "export the entities with ripent, remove it, and import them again"});
        } else {
            report({token.offset, stray + " stands outside any entity",
                    "an entity starts with {; look for a brace too many or too few"},
                   token.offset >= judged_until_);
        }
        tokens_.seek(next);
    }

    void report(const Damage& damage, bool refused) {
        limits::entities.enforce(map_.diagnostics.size(), source_.name());
        // A script's loader has a grammar of its own, so there the engine's verdict means nothing.
        const bool certain = refused && !is_fragment();
        map_.diagnostics.push_back({certain ? Severity::error : Severity::warning, source_.at(damage.offset),
                                    damage.message + (certain ? ", so the game refuses the map"
                                                              : ", so the game misreads the keys here"),
                                    std::string(damage.help)});
    }

    Map& map_;
    const Source& source_;
    std::string_view text_;
    GameTokenizer tokens_;
    std::vector<Pair> pairs_;
    std::size_t judged_until_ = 0;
};

Map read_entities_as(MapForm form, const std::shared_ptr<const Source>& source) {
    limits::entity_text.enforce(source->text().size(), source->name());
    Map map{.source = source, .form = form};
    EntityTextReader(map).read();
    return map;
}

} // namespace

Map read_entity_text(const std::shared_ptr<const Source>& source) {
    return read_entities_as(MapForm::entity_text, source);
}

Map read_entity_lump(const std::shared_ptr<const Source>& source) {
    return read_entities_as(MapForm::compiled, source);
}

std::optional<Pair> salvage_pair(const Source& source, std::string_view line) {
    if (!line.starts_with('"')) {
        return std::nullopt;
    }
    const std::string_view key = line.substr(1, line.find_first_of("\" ", 1) - 1);
    std::string_view value = trim(line.substr(std::min(key.size() + 2, line.size())));
    if (value.starts_with('"')) {
        value.remove_prefix(1);
    }
    if (value.ends_with('"')) {
        value.remove_suffix(1);
    }
    return Pair{game_key(key), value, source.location_of(line).offset};
}

void add_pair(std::vector<Pair>& pairs, const Pair& pair, const Source& source) {
    limits::token.enforce(std::max(pair.key.size(), pair.value.size()), source.name());
    limits::pairs.enforce(pairs.size() + 1, source.name());
    pairs.push_back(pair);
}

} // namespace maplint
