#pragma once

#include "libscript/compiler/choices.h"
#include "libscript/compiler/compile.h"
#include "libscript/compiler/remarks.h"

#include <functional>
#include <set>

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

} // namespace maplint::script
