#pragma once

#include "libscript/compiler/remarks.h"

// `condition ? first : second`. The game's compiler takes two kinds of number there, and objects that cannot
// be copied. Ours also crashes on some choices that are right.
namespace maplint::script {

struct Choice {
    Range first;
    Range second;
    std::optional<std::uint32_t> argument_start; ///< Of its condition, where it is a whole argument.
};

/// Whether the error says that the two sides have different types.
bool is_mismatch(std::string_view error);
/// The choice that an error is about, if the game may not give that error.
std::optional<Choice> doubtful_choice(const Remark& error, const Tokens& tokens);

/// The first few thousand.
std::vector<Choice> all_choices(const Tokens& tokens);

/// Declares what ask_for_types calls.
constexpr std::string_view type_question = "void maplint_type_of() {}\n";
/// Makes each side a wrong call, so that the compiler names its type.
void ask_for_types(Section& section, const Choice& choice);
/// The type that such an error names.
std::optional<std::string_view> answered_type(const Remark& remark);

struct SideType {
    std::string_view name;
    bool is_enum = false;
};

/// Converts the sides as the game does, in a way that our compiler survives. False when nothing is to be
/// done.
bool convert_sides(Section& section, const Choice& choice, SideType first, SideType second);
/// The game takes objects by their handles, where ours copies them.
void take_handles(Section& section, const Choice& choice);
/// Whether the game finds a type for both sides, where ours does not.
bool has_common_number_type(std::string_view first, std::string_view second);

} // namespace maplint::script
