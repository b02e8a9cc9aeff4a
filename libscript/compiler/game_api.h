#pragma once

#include "libmap/base/source.h"
#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

#include <string>
#include <vector>

namespace maplint::script {

/// A function, property or funcdef, as AngelScript declares it.
struct ApiDeclaration {
    std::string scope; ///< Its namespace.
    std::string text;
    std::string name;
};

/// A class or an interface.
struct ApiType {
    std::string scope;
    std::string name;
    std::uint32_t flags = 0;
    std::vector<ApiDeclaration> methods;
    std::vector<ApiDeclaration> properties;
};

struct ApiEnum {
    std::string scope;
    std::string name;
    std::vector<std::pair<std::string, std::int32_t>> values;
};

struct ApiTypedef {
    std::string scope;
    std::string name;
    std::string type;
};

/// What the game offers to scripts. Each list is in the order in which the game registers it.
struct GameApi {
    std::string file;
    std::int32_t game_version = 0; ///< 526 for 5.26.
    std::vector<ApiTypedef> typedefs;
    std::vector<ApiEnum> enums;
    std::vector<ApiType> interfaces;
    std::vector<ApiType> classes;
    std::vector<ApiDeclaration> funcdefs;
    std::vector<ApiDeclaration> functions;
    std::vector<ApiDeclaration> properties;
    StringSet names_in_defaults; ///< A script that leaves out an argument uses these without naming them.

    std::vector<std::string_view> all_names() const;
    /// Without the members, globals and enum values that code with only these names cannot use. AngelScript
    /// takes that several times faster than all.
    GameApi part_for(const ViewSet& names) const;
};

/// Reads what the game writes with -as_outputdocs. Throws FileError.
GameApi read_game_api(const Source& source);
/// Throws the FileError for an API file that cannot be used.
[[noreturn]] void refuse_api(std::string_view file, std::string_view reason);

} // namespace maplint::script
