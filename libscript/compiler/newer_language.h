#pragma once

#include "libscript/compiler/choices.h"
#include "libscript/compiler/compile.h"
#include "libscript/compiler/remarks.h"
#include "libscript/compiler/section.h"
#include "libscript/lexer.h"

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string_view>

namespace maplint::script {

/// The game has AngelScript 2.36.1, and Debian 2.35.1. This sorts out the errors that only the older one
/// gives.
class NewerLanguage {
public:
    using Compile = std::function<std::vector<Remark>(const std::vector<Section>&)>;

    NewerLanguage(const GameApi& api, Compile compile) : api_(api), compile_(std::move(compile)) {}

    /// Spells out for our compiler what the game's works out by itself. True when that changed the sections,
    /// which must then be compiled again.
    bool rewrite(std::span<const Remark> remarks, bool has_crashed, std::vector<Section>& sections);

    /// For the remarks on which rewrite changed nothing. From the first error that the game may or may not
    /// give, it drops them all, since they may follow from that one.
    std::optional<CompileGap> keep_what_the_game_says(std::vector<Remark>& remarks,
                                                      std::span<const Section> sections) const;

private:
    using Place = std::pair<std::size_t, std::uint32_t>; ///< A section and a token.

    struct OpenChoice {
        std::size_t section;
        Choice choice;
        bool cannot_copy = false;
    };

    std::vector<OpenChoice> untried_choices(std::span<const Remark> remarks, bool has_crashed,
                                            std::span<const Section> sections);
    bool rewrite_choices(std::span<const OpenChoice> choices, std::vector<Section>& sections);
    bool rewrite_calls(std::span<const Remark> remarks, std::vector<Section>& sections);
    /// None when we cannot tell.
    std::optional<bool> game_gives(const Remark& error, const Tokens& tokens) const;

    const GameApi& api_;
    Compile compile_;
    std::size_t rounds_ = 0;
    std::set<Place> tried_;
    std::set<Place> confirmed_; ///< The game refuses these too.
};

/// The type alone, from a parameter or argument as AngelScript words it, such as "const uint&in count".
std::string_view bare_type(std::string_view words);
bool is_number_type(std::string_view type);

/// What the game's compiler counts for that conversion, where it has to choose. Ours has fewer steps, and so
/// often finds a tie. None unless both are numbers.
std::optional<int> conversion_cost(std::string_view from, std::string_view to);

/// What the game's compiler does with a call that fits several functions equally well for ours.
enum class Tie : std::uint8_t { stays, broken, unknown };

/// Makes the call fit nothing, so that the compiler lists all the functions of its name.
void ask_for_overloads(Section& section, const Remark& tie);

/// Where the game picks one of `overloads`, this casts the arguments so that ours picks it too.
Tie break_tie(Section& section, const Remark& tie, std::span<const std::string> overloads);

/// Whether the game's compiler finds that the function whose head starts at that token returns on every path.
/// Unlike ours, it looks into a switch. None when the statements are nested too deeply to follow.
std::optional<bool> always_returns(const Tokens& tokens, std::uint32_t head);

/// The game has AngelScript 2.36.1, and Debian 2.35.1. This rewrites what only the newer one can read: some
/// parameters of lambdas, a type named from an outer namespace, and a shared interface that is declared
/// twice. It gives the first place where ours cannot see a mistake that the game would find.
std::optional<CompileGap> rewrite_newer_syntax(std::span<Section> sections, const GameApi& api);

} // namespace maplint::script
