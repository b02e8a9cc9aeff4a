#include "libscript/effects.h"

#include "libmap/content/asset_path.h"
#include "libscript/string_folder.h"

namespace maplint::script {
namespace {

bool has_placeholder(std::string_view value) {
    return contains(value, "%") || contains(value, entity_value_mark);
}

class EffectFinder {
public:
    explicit EffectFinder(const Symbols& symbols) : symbols_(symbols), folder_(symbols) {}

    Effects find(std::span<const ScriptFile* const> files) {
        for (const Call* call : symbols_.calls_named("RegisterCustomEntity")) {
            add_registration(*call);
        }
        for (const std::string_view function : {"PrecacheModel", "PrecacheGeneric", "PrecacheSound"}) {
            for (const Call* call : game_calls(function)) {
                add_path(*call, FileUse::Kind::precache, function == "PrecacheSound" ? "sound/" : "");
            }
        }
        for (const Call* call : game_calls("LoadFromFile")) {
            add_path(*call, FileUse::Kind::entity_file, "scripts/maps/");
        }
        for (const Call* call : game_calls("RegisterWeapon")) {
            add_weapon_hud(*call);
        }
        for (const ScriptFile* file : files) {
            scan_tokens(*file);
        }
        return std::move(effects_);
    }

private:
    /// Calls on one of the game's objects, and not of a script's own function of that name.
    std::vector<const Call*> game_calls(std::string_view function) const {
        std::vector<const Call*> calls;
        for (const Call* call : symbols_.calls_named(function)) {
            const Tokens& tokens = call->caller->tokens();
            if (tokens[call->name - 1].is(".") && !call->arguments().empty() &&
                is_one_of(tokens[call->name - 2].text,
                          {"g_Game", "g_SoundSystem", "g_EntityLoader", "g_ItemRegistry"})) {
                calls.push_back(call);
            }
        }
        return calls;
    }

    /// Folds a call's first two arguments. Inside a helper, that is done for each call of the helper, so
    /// that the two stay matched.
    template <class Visit>
    void for_each_pair(const Call& call, Visit visit) {
        std::vector<Range> arguments = call.arguments();
        arguments.resize(std::max<std::size_t>(arguments.size(), 2));
        const auto fold = [&](std::size_t position, const Call* caller) {
            return position == 1 && arguments[1].empty()
                       ? Folded{{""}}
                       : folder_.fold({call.caller, arguments[position]}, caller);
        };
        const Folded first = fold(0, nullptr);
        const Folded second = fold(1, nullptr);
        const std::vector<const Call*> callers = first.from_parameter || second.from_parameter
                                                     ? folder_.callers_of(*call.caller)
                                                     : std::vector<const Call*>{};
        pairs_left_ -= std::ssize(callers);
        if (callers.empty() || pairs_left_ < 0) {
            visit(first, second, call);
            return;
        }
        for (const Call* caller : callers) {
            visit(fold(0, caller), fold(1, caller), *caller);
        }
    }

    void add_registration(const Call& call) {
        if (!call.caller->tokens()[call.name - 1].is(".")) {
            return;
        }
        for_each_pair(call, [&](const Folded& types, const Folded& names, const Call& cause) {
            const bool reached = call.caller->reach != Reach::never && cause.caller->reach != Reach::never;
            bool all_known = names.complete;
            for (const std::string& name : names.values) {
                const bool computed = contains(name, entity_value_mark) || contains(name, map_name_mark);
                all_known = all_known && !computed;
                if (!computed && !name.empty() && --pairs_left_ >= 0) {
                    const Symbol* type = symbols_.find(types.values.size() == 1 ? types.values[0] : name);
                    effects_.registrations.push_back(
                        {name, type != nullptr && type->type != nullptr ? type : nullptr, cause.location(),
                         reached});
                }
            }
            effects_.registers_unknown_class =
                effects_.registers_unknown_class || !all_known || pairs_left_ < 0;
        });
    }

    static bool is_sure(const Call& call) { return !call.conditional && call.caller->reach == Reach::surely; }

    const Symbol* spawning_class(const Call& call) const {
        const Routine& method = *call.caller;
        if (call.conditional || !method.declaration->is_member ||
            !is_one_of(method.name(), {"Spawn", "Precache"})) {
            return nullptr;
        }
        return symbols_.find(std::string_view(method.scope()).substr(0, method.scope().size() - 2));
    }

    void add_path(const Call& call, FileUse::Kind kind, std::string_view base) {
        const Folded paths = folder_.fold({call.caller, call.arguments().back()});
        bool complete = paths.complete;
        std::size_t found = 0;
        for (const std::string& value : paths.values) {
            // A whole path from an entity's key is found on the entity.
            const bool from_key =
                kind == FileUse::Kind::precache &&
                (value == entity_value_mark || value == "sound/" + std::string(entity_value_mark));
            if (has_placeholder(value)) {
                complete = complete && from_key;
            } else if (!file_name_of(value).empty()) {
                ++found;
                // A script carries on without an entity file, so that is never sure to be needed.
                const bool exact = paths.exact && kind == FileUse::Kind::precache;
                effects_.files.push_back({kind, base, value, call.location(), exact && is_sure(call),
                                          exact ? spawning_class(call) : nullptr});
            }
        }
        if (!complete || paths.from_parameter) {
            effects_.unresolved_paths.push_back({call.location(), found});
        }
        if (kind == FileUse::Kind::entity_file && !complete) {
            effects_.loads_unknown_entities = true;
        }
    }

    void add_weapon_hud(const Call& call) {
        for_each_pair(call, [&](const Folded& names, const Folded& folders, const Call& cause) {
            const bool single = names.values.size() == 1 && folders.values.size() == 1;
            if (!names.complete || !folders.complete ||
                (names.values.size() > 1 && folders.values.size() > 1)) {
                effects_.unresolved_paths.push_back({cause.location()});
                return;
            }
            for (const std::string& folder : folders.values) {
                for (const std::string& name : names.values) {
                    std::string value = std::string(folder).append(folder.empty() ? "" : "/").append(name);
                    if (!has_placeholder(value) && --pairs_left_ >= 0) {
                        effects_.files.push_back({FileUse::Kind::weapon_hud, "sprites/", value.append(".txt"),
                                                  cause.location(),
                                                  single && is_sure(call) && is_sure(cause)});
                    }
                }
            }
        });
    }

    void scan_tokens(const ScriptFile& file) {
        const Tokens& tokens = file.tokens;
        for (std::uint32_t at = 0; at < tokens.size(); ++at) {
            const Token& token = tokens[at];
            if (token.kind == TokenKind::string) {
                add_string(file, token);
            } else if (token.is("Reflection") && tokens[at + 1].is("::")) {
                effects_.uses_reflection = true;
            } else if (token.is("targetname") && tokens[at + 1].is("=")) {
                effects_.names_entities = true;
            }
        }
        for (const Token& token : tokens.excluded) {
            if (token.kind == TokenKind::string) {
                add_string(file, token);
            } else if (token.is("RegisterCustomEntity") || token.is("include")) {
                effects_.registers_unknown_class = true;
            }
        }
    }

    void add_string(const ScriptFile& file, const Token& token) {
        const std::string_view text = string_body(token);
        if (!effects_.strings.insert(text).second) {
            return;
        }
        effects_.names_entities = effects_.names_entities || text == "targetname";
        const bool names_file =
            kind_of(text) != AssetKind::other || iends_with(text, ".tga") || iends_with(text, ".txt");
        if (names_file && !has_placeholder(text) && !without_extension(file_name_of(text)).empty()) {
            effects_.files.push_back(
                {FileUse::Kind::mention, "", string_value(token), file.source->location_of(token.text)});
        }
    }

    const Symbols& symbols_;
    StringFolder folder_;
    Effects effects_;
    std::int64_t pairs_left_ = 200'000;
};

} // namespace

Effects find_effects(std::span<const ScriptFile* const> files, const Symbols& symbols) {
    return EffectFinder(symbols).find(files);
}

} // namespace maplint::script
