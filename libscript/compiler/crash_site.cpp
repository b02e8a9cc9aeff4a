#include "libscript/compiler/crash_site.h"

#include "libmap/base/text.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace maplint::script {
namespace {

/// Code that can be left out, along with all after it in its block, without breaking the grammar.
struct CodePiece {
    /// In the order in which they are put back, so that code finds all the names that it uses.
    enum class Kind : std::uint8_t { declaration, initial_value, statement };

    Kind kind;
    std::size_t section;
    Range tokens;
};

/// An `else` starts a piece of its own.
std::uint32_t end_of_piece(const Tokens& tokens, Range range) {
    const bool is_label = is_one_of(tokens[range.begin].text, {"case", "default"});
    bool needs_while = tokens[range.begin].is("do");
    for (std::uint32_t at = range.begin; at < range.end; at = tokens.skip(at)) {
        const bool goes_on = is_one_of(tokens[tokens.skip(at)].text, {"catch", ";", ",", ":"});
        needs_while &= !tokens[at].is("while");
        // A label is a piece too, since its value may be what is wrong.
        if (is_label && tokens[at].is(":")) {
            return at + 1;
        }
        if (!needs_while && (tokens[at].is(";") || (tokens[at].is("{") && !goes_on))) {
            return std::min(tokens.skip(at), range.end);
        }
    }
    return range.end;
}

void add_pieces(const Tokens& tokens, std::size_t section, std::vector<CodePiece>& pieces) {
    std::vector<std::pair<Range, CodePiece::Kind>> blocks{{{0, tokens.size()}, CodePiece::Kind::declaration}};
    while (!blocks.empty()) {
        auto [rest, kind] = blocks.back();
        blocks.pop_back();
        while (!rest.empty()) {
            const Range piece{rest.begin, end_of_piece(tokens, rest)};
            rest.begin = piece.end;
            pieces.push_back({kind, section, piece});
            CodePiece::Kind inner = CodePiece::Kind::statement;
            for (std::uint32_t at = piece.begin; at < piece.end; at = tokens.skip(at)) {
                if (is_one_of(tokens[at].text, {"namespace", "class", "interface"})) {
                    inner = kind;
                } else if (tokens[at].is("{")) {
                    blocks.emplace_back(tokens.inside(at), inner);
                } else if (tokens[at].is("=") && kind == CodePiece::Kind::declaration) {
                    pieces.push_back({CodePiece::Kind::initial_value, section, {at, piece.end - 1}});
                    break;
                }
            }
        }
    }
}

std::vector<Section> without(std::vector<Section> sections, std::span<const CodePiece> unwanted) {
    std::vector<CodePiece> pieces(unwanted.begin(), unwanted.end());
    std::ranges::sort(pieces, {}, [](const CodePiece& piece) { return piece.tokens.begin; });
    std::vector<std::uint32_t> done(sections.size());
    for (const CodePiece& piece : pieces) {
        if (piece.tokens.begin >= done[piece.section]) {
            sections[piece.section].leave_out(piece.tokens);
            done[piece.section] = piece.tokens.end;
        }
    }
    return sections;
}

} // namespace

std::optional<SourceLocation> find_crash_site(const std::vector<Section>& sections,
                                              const CrashTest& crashes) {
    std::vector<CodePiece> pieces;
    for (std::size_t section = 0; section < sections.size(); ++section) {
        add_pieces(sections[section].file().tokens, section, pieces);
    }
    std::ranges::sort(pieces, {}, [](const CodePiece& piece) {
        return std::tuple(piece.kind, piece.section, piece.tokens.begin);
    });
    // The first `safe` pieces compile without a crash, and the first `fatal` do not.
    std::size_t safe = 0;
    std::size_t fatal = pieces.size();
    while (fatal - safe > 1) {
        const std::size_t middle = safe + ((fatal - safe) / 2);
        const std::optional<bool> crashed = crashes(without(sections, std::span(pieces).subspan(middle)));
        if (!crashed) {
            return std::nullopt;
        }
        (*crashed ? fatal : safe) = middle;
    }
    if (pieces.empty()) {
        return std::nullopt;
    }
    const CodePiece& culprit = pieces[fatal - 1];
    return sections[culprit.section].file().location_of(culprit.tokens.begin);
}

} // namespace maplint::script
