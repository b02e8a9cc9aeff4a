#include "libscript/compiler/game_api.h"

#include "libmap/base/diagnostic.h"
#include "libmap/base/numbers.h"
#include "libscript/compiler/key_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace maplint::script {
namespace {

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
        plain += text[at];
    }
    return plain;
}

std::string_view last_word_of(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && is_word_character(text[start - 1])) {
        --start;
    }
    return text.substr(start);
}

class ApiReader {
public:
    explicit ApiReader(const Source& source) : source_(source), api_{source.name()} {}

    GameApi read() {
        if (!contains(source_.text().substr(0, 256), "Angelscript Documentation")) {
            refuse_api(source_.name(), "it does not start with \"Angelscript Documentation\"");
        }
        const KeyValue all = read_key_values(source_);
        const KeyValue& top = all.block.front();
        const double version = read_float(text_of(top, "GameVersion")).value;
        api_.game_version =
            version > 0 && version < 1000 ? static_cast<std::int32_t>(std::lround(version * 100)) : 0;
        api_.typedefs = list_of(top, "Typedefs", [this](const KeyValue& entry) {
            return ApiTypedef{text_of(entry, "Namespace"), text_of(entry, "Name"), text_of(entry, "Type")};
        });
        api_.enums = list_of(top, "Enums", [this](const KeyValue& entry) { return enum_from(entry); });
        api_.interfaces = list_of(top, "Interfaces", [this](const KeyValue& entry) {
            return ApiType{text_of(entry, "Namespace"), text_of(entry, "InterfaceName"), 0,
                           declarations(entry, "Methods")};
        });
        api_.classes = list_of(top, "Classes", [this](const KeyValue& entry) {
            return ApiType{text_of(entry, "Namespace"), text_of(entry, "ClassName"),
                           static_cast<std::uint32_t>(read_int(text_of(entry, "Flags")).value),
                           declarations(entry, "Methods"), declarations(entry, "Properties")};
        });
        api_.funcdefs = declarations(top, "FuncDefs", "Name");
        api_.functions = declarations(top, "Functions");
        api_.properties = declarations(top, "Properties");
        return std::move(api_);
    }

private:
    const KeyValue& entry_of(const KeyValue& holder, std::string_view key) const {
        const KeyValue* entry = holder.find(key);
        if (entry == nullptr) {
            refuse_api(file_and_line(source_.location_of(holder.key)),
                       fmt::format("this block has no {}", key));
        }
        return *entry;
    }

    std::string text_of(const KeyValue& holder, std::string_view key) const {
        // AngelScript recurses over a declaration, and the game has none of half this length.
        constexpr std::size_t longest = 1024;
        const KeyValue& entry = entry_of(holder, key);
        if (entry.value.size() > longest) {
            refuse_api(file_and_line(source_.location_of(entry.key)),
                       fmt::format("this value is over {} bytes long", longest));
        }
        return unescaped(entry.value);
    }

    /// The game writes each list from its last entry to its first.
    template <class Read>
    std::vector<std::invoke_result_t<Read, const KeyValue&>> list_of(const KeyValue& holder,
                                                                     std::string_view key, Read read) {
        const std::vector<KeyValue>& entries = entry_of(holder, key).block;
        std::vector<std::invoke_result_t<Read, const KeyValue&>> list;
        std::transform(entries.rbegin(), entries.rend(), std::back_inserter(list), read);
        return list;
    }

    std::vector<ApiDeclaration> declarations(const KeyValue& holder, std::string_view key,
                                             std::string_view text_key = "Declaration") {
        return list_of(holder, key, [&](const KeyValue& entry) {
            ApiDeclaration declaration{entry.find("Namespace") != nullptr ? text_of(entry, "Namespace") : "",
                                       text_of(entry, text_key)};
            declaration.name = last_word_of(trim(before(declaration.text, "(")));
            note_defaults(declaration.text);
            return declaration;
        });
    }

    void note_defaults(std::string_view text) {
        std::string defaults(text.substr(before(text, "=").size()));
        std::ranges::replace_if(defaults, std::not_fn(is_word_character), ' ');
        for (const std::string_view word : words(defaults)) {
            api_.names_in_defaults.emplace(word);
        }
    }

    ApiEnum enum_from(const KeyValue& entry) {
        return {text_of(entry, "Namespace"), text_of(entry, "Name"),
                list_of(entry, "Values", [this](const KeyValue& item) {
                    const std::string value = text_of(item, "Value");
                    const bool is_character = value.size() == 3 && value.front() == '\'';
                    return std::pair(text_of(item, "Name"),
                                     is_character
                                         ? static_cast<std::int32_t>(static_cast<unsigned char>(value[1]))
                                         : read_int(value).value);
                })};
    }

    const Source& source_;
    GameApi api_;
};

} // namespace

std::vector<std::string_view> GameApi::all_names() const {
    std::vector<std::string_view> names;
    const auto add_declared = [&names](const std::vector<ApiDeclaration>& list) {
        for (const ApiDeclaration& declaration : list) {
            names.push_back(
                std::string_view(declaration.name).substr(declaration.name.starts_with("get_") ? 4 : 0));
        }
    };
    for (const ApiType& type : classes) {
        names.emplace_back(type.name);
        add_declared(type.methods);
        add_declared(type.properties);
    }
    for (const ApiEnum& each : enums) {
        names.emplace_back(each.name);
        for (const auto& [name, value] : each.values) {
            names.emplace_back(name);
        }
    }
    add_declared(funcdefs);
    add_declared(functions);
    add_declared(properties);
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

GameApi GameApi::part_for(const ViewSet& names) const {
    const auto is_named = [&](std::string_view name) {
        return names.contains(name) || names_in_defaults.contains(name);
    };
    const auto used_of = [&](const std::vector<ApiDeclaration>& list, std::string_view type = "") {
        std::vector<ApiDeclaration> used;
        std::ranges::copy_if(list, std::back_inserter(used), [&](const ApiDeclaration& each) {
            const std::string_view name = each.name;
            const bool is_accessor = name.starts_with("get_") || name.starts_with("set_");
            const bool needs_no_name =
                !type.empty() && (name == type || name.starts_with("op") || contains(name, "_op"));
            return needs_no_name || is_named(name) || (is_accessor && is_named(name.substr(4)));
        });
        return used;
    };
    GameApi part{file,     game_version,       typedefs,           {}, interfaces, {},
                 funcdefs, used_of(functions), used_of(properties)};
    for (const ApiEnum& each : enums) {
        part.enums.push_back({each.scope, each.name});
        std::ranges::copy_if(each.values, std::back_inserter(part.enums.back().values),
                             [&](const auto& value) { return is_named(value.first); });
    }
    for (const ApiType& type : classes) {
        part.classes.push_back(
            {type.scope, type.name, type.flags, used_of(type.methods, type.name), used_of(type.properties)});
    }
    return part;
}

GameApi read_game_api(const Source& source) {
    return ApiReader(source).read();
}

void refuse_api(std::string_view file, std::string_view reason) {
    throw FileError(
        file, fmt::format("this is not a whole API file: {}; let the game write it again with -as_outputdocs",
                          reason));
}

} // namespace maplint::script
