#include "libscript/symbols.h"

#include <algorithm>
#include <array>

namespace maplint::script {
namespace {

struct GameOutput {
    std::string_view function;
    std::size_t position;
};

/// Those of the game and its add-ons that give back a text or a whole number. What snprintf gives is
/// followed.
constexpr auto game_outputs = std::to_array<GameOutput>({{"get", 1},
                                                         {"retrieve", 0},
                                                         {"ReadLine", 0},
                                                         {"ToString", 0},
                                                         {"Format", 0},
                                                         {"FormatOpenFlags", 1},
                                                         {"IsWholeNumber", 1},
                                                         {"CountPlayersInBrushVolume", 2},
                                                         {"CountPlayersInBrushVolume", 3}});

std::uint64_t bit_of(std::size_t position) {
    return std::uint64_t{1} << std::min<std::size_t>(position, 63);
}

/// A reference that is not `&in`, or the handle of an array.
bool is_changeable(const Tokens& tokens, Range parameter) {
    const std::uint32_t reference = tokens.find(parameter, "&");
    const bool is_array =
        tokens.find(parameter, "array") < parameter.end || tokens.find(parameter, "[") < parameter.end;
    return !tokens[parameter.begin].is("const") &&
           (reference < parameter.end ? !tokens[reference + 1].is("in")
                                      : is_array && tokens.find(parameter, "@") < parameter.end);
}

} // namespace

ChangedArguments::ChangedArguments(std::span<const ScriptFile* const> files) {
    for (const auto& [function, position] : game_outputs) {
        positions_[function] |= bit_of(position);
    }
    for (const ScriptFile* file : files) {
        for (const Declaration& function : file->declarations) {
            for (std::size_t position = 0; position < function.parameters.size(); ++position) {
                if (is_changeable(file->tokens, function.parameters[position].declaration)) {
                    positions_[file->tokens[function.name].text] |= bit_of(position);
                }
            }
        }
    }
}

bool ChangedArguments::may_change(std::string_view function, std::size_t position) const {
    const std::uint64_t* positions = positions_.find(function);
    return positions != nullptr && (*positions & bit_of(position)) != 0;
}

} // namespace maplint::script
