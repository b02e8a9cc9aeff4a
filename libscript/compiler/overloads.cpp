
#include "libscript/compiler/newer_language.h"

#include <algorithm>

namespace maplint::script {
namespace {

using TypeList = std::vector<std::string_view>;

/// The parts between the brackets of a call or a declaration, as AngelScript words it.
TypeList types_in(std::string_view signature) {
    const std::size_t start = signature.find('(') + 1;
    return split(signature.substr(start, signature.rfind(')') - start), ',');
}

/// The parameters that so many arguments would fill. None when they are too many or too few.
std::optional<TypeList> parameters_for(std::string_view declaration, std::size_t arguments) {
    TypeList types = types_in(declaration);
    if (types.size() < arguments || (types.size() > arguments && !contains(types[arguments], "="))) {
        return std::nullopt;
    }
    types.resize(arguments);
    return types;
}

/// Those of the call whose name starts at that token, or whose bracket is there.
std::vector<Range> arguments_at(const Tokens& tokens, std::uint32_t at) {
    read_qualified_name(tokens, at);
    return tokens[at].is("(") ? tokens.split(tokens.inside(at), ",") : std::vector<Range>{};
}

/// The positions at which not all take the same type.
std::vector<std::size_t> differing_positions(const std::vector<TypeList>& candidates) {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < candidates.front().size(); ++position) {
        if (std::ranges::any_of(candidates, [&](const TypeList& each) {
                return bare_type(each[position]) != bare_type(candidates.front()[position]);
            })) {
            positions.push_back(position);
        }
    }
    return positions;
}

/// Whether only other kinds of number set the function apart. The game's costs may then favour it.
bool is_rival(const TypeList& function, const std::vector<TypeList>& tied, const TypeList& given) {
    const auto is_same = [&](const TypeList& each) { return differing_positions({function, each}).empty(); };
    return std::ranges::none_of(tied, is_same) &&
           std::ranges::all_of(differing_positions({function, tied.front()}), [&](std::size_t position) {
               return conversion_cost(bare_type(given[position]), bare_type(function[position])).has_value();
           });
}

} // namespace

void ask_for_overloads(Section& section, const Remark& tie) {
    if (const std::vector<Range> arguments = arguments_at(section.file().tokens, tie.token);
        !arguments.empty()) {
        section.wrap(arguments.back(), "", ", maplint_none: 0");
    }
}

Tie break_tie(Section& section, const Remark& tie, std::span<const std::string> overloads) {
    const TypeList given = types_in(tie.quoted());
    if (given.empty()) {
        return Tie::stays;
    }
    std::vector<TypeList> candidates;
    for (const std::string& declaration : tie.candidates) {
        if (std::optional<TypeList> types = parameters_for(declaration, given.size())) {
            candidates.push_back(std::move(*types));
        }
    }
    // A named argument may stand at any position, and a lambda may have lost the types of its parameters.
    const std::vector<Range> arguments = arguments_at(section.file().tokens, tie.token);
    if (overloads.empty() || candidates.size() < 2 || candidates.size() != tie.candidates.size() ||
        arguments.size() != given.size() || contains(tie.quoted(), ": ") || contains(tie.quoted(), "$func")) {
        return Tie::unknown;
    }
    for (const std::string& declaration : overloads) {
        if (auto types = parameters_for(declaration, given.size());
            types && is_rival(*types, candidates, given)) {
            candidates.push_back(std::move(*types));
        }
    }
    const std::vector<std::size_t> positions = differing_positions(candidates);
    std::vector<int> costs;
    for (const TypeList& candidate : candidates) {
        costs.push_back(0);
        for (const std::size_t position : positions) {
            const auto cost = conversion_cost(bare_type(given[position]), bare_type(candidate[position]));
            if (!cost || contains(candidate[position], "&out")) {
                // Between handles, the two compilers choose alike.
                const auto is_handle = [&](const TypeList& each) { return contains(each[position], "@"); };
                return positions.size() == 1 && std::ranges::all_of(candidates, is_handle) ? Tie::stays
                                                                                           : Tie::unknown;
            }
            costs.back() += *cost;
        }
    }
    const auto best = std::ranges::min_element(costs);
    if (std::ranges::count(costs, *best) > 1) {
        return Tie::stays;
    }
    const TypeList& chosen = candidates[static_cast<std::size_t>(best - costs.begin())];
    for (const std::size_t position : positions) {
        section.wrap(arguments[position], std::string(bare_type(chosen[position])) + "(", ")");
    }
    return Tie::broken;
}

} // namespace maplint::script
