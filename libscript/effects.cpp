#include "libscript/effects.h"

#include "libmap/content/asset_path.h"
#include "libscript/entity_effects.h"
#include "libscript/values.h"

namespace maplint::script {
namespace {

bool is_computed(std::string_view text) {
    return has_gap(text) || text.find(map_name_mark) != std::string_view::npos;
}

/// A % and the character after it are a placeholder that the script fills in.
std::string as_gaps(std::string text) {
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at)) {
        text.replace(at, 2, 1, gap_mark);
    }
    return text;
}

class EffectFinder {
public:
    explicit EffectFinder(const Symbols& symbols) : symbols_(symbols), evaluator_(symbols) {}

    Effects find(std::span<const ScriptFile* const> files) {
        for (const Call* call : symbols_.calls_named("RegisterCustomEntity")) {
            add_registration(*call);
        }
        for (const std::string_view function : {"PrecacheModel", "PrecacheGeneric", "PrecacheSound"}) {
            for (const Call* call : game_calls(function)) {
                // An entity may come before the path.
                add_path(*call, call->arguments().size() - 1, FileUse::Kind::precache,
                         function == "PrecacheSound" ? "sound/" : "");
            }
        }
        for (const Call* call : game_calls("LoadFromFile")) {
            add_path(*call, 0, FileUse::Kind::entity_file, "scripts/maps/");
        }
        for (const Call* call : game_calls("OpenFile")) {
            if (only_reads(*call)) {
                add_path(*call, 0, FileUse::Kind::data_file, "");
            }
        }

        for (const Call* call : game_calls("RegisterWeapon")) {
            add_weapon_hud(*call);
        }
        add_model_calls();
        for (const ScriptFile* file : files) {
            scan_tokens(*file);
        }
        effects_.given_names = find_given_names(symbols_, evaluator_);
        effects_.sought_names = find_sought_names(symbols_, evaluator_);
        effects_.given_keys = find_given_keys(symbols_, evaluator_);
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
                          {"g_Game", "g_SoundSystem", "g_EntityLoader", "g_ItemRegistry", "g_FileSystem"})) {
                calls.push_back(call);
            }
        }
        return calls;
    }

    static bool only_reads(const Call& call) {
        const Range flags = call.argument(1, "uiOpenFlags");
        for (std::uint32_t at = flags.begin; at < flags.end; ++at) {
            if (is_one_of(call.caller->tokens()[at].text, {"WRITE", "APPEND"})) {
                return false;
            }
        }
        return true;
    }

    /// Evaluates a call's first two arguments. Inside a helper, that is done for each call of the helper, so
    /// that the two stay matched.
    template <class Visit>
    void for_each_pair(const Call& call, std::array<std::string_view, 2> parameters, Visit visit) {
        const std::array arguments{call.argument(0, parameters[0]), call.argument(1, parameters[1])};
        const auto evaluate = [&](std::size_t position, const Call* caller) {
            return position == 1 && arguments[1].empty()
                       ? StringValues{{""}}
                       : evaluator_.evaluate({call.caller, arguments[position]}, caller);
        };
        const StringValues first = evaluate(0, nullptr);
        const StringValues second = evaluate(1, nullptr);
        const std::vector<const Call*> callers = first.from_parameter || second.from_parameter
                                                     ? evaluator_.callers_of(*call.caller)
                                                     : std::vector<const Call*>{};
        pairs_left_ -= std::ssize(callers);
        if (callers.empty() || pairs_left_ < 0) {
            visit(first, second, call);
            return;
        }
        for (const Call* caller : callers) {
            visit(evaluate(0, caller), evaluate(1, caller), *caller);
        }
    }

    void add_registration(const Call& call) {
        if (!call.caller->tokens()[call.name - 1].is(".")) {
            return;
        }
        for_each_pair(
            call, {"szClassname", "szEntityname"},
            [&](const StringValues& types, const StringValues& names, const Call& cause) {
                const bool reached =
                    call.caller->reach != Reach::never && cause.caller->reach != Reach::never;
                const bool knows_type = types.values.size() == 1 && !has_gap(types.values[0]);
                const Symbol* named = knows_type ? symbols_.resolve(trim(types.values[0]), "") : nullptr;
                if (knows_type && !is_computed(types.values[0]) &&
                    (named == nullptr || named->type == nullptr)) {
                    effects_.absent_classes.push_back({types.values[0], cause.location(), reached});
                }
                for (const std::string& name : names.values) {
                    if (is_computed(name) || --pairs_left_ < 0) {
                        note_computed(effects_.computed_classes,
                                      is_computed(name) ? name : std::string{gap_mark}, cause.location());
                    } else if (!name.empty()) {
                        const Symbol* type = knows_type ? named : symbols_.find(name);
                        effects_.registrations.push_back(
                            {name, type != nullptr && type->type != nullptr ? type : nullptr,
                             cause.location(), reached});
                    }
                }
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

    void add_path(const Call& call, std::size_t position, FileUse::Kind kind, std::string_view base) {
        const StringValues paths = evaluator_.evaluate({call.caller, call.argument(position, "szFileName")});
        UnresolvedPath unresolved{call.location()};
        for (const std::string& written : paths.values) {
            const std::string value = contains(written, "%") ? as_gaps(written) : written;
            if (kind == FileUse::Kind::precache && is_whole_key(value)) {
                continue;
            }
            if (has_gap(value)) {
                unresolved.has_gaps = true;
                effects_.files.push_back(
                    {.kind = kind,
                     .base = base,
                     .value = value,
                     .location = call.location(),
                     .is_a_model = call.caller->tokens()[call.name].is("PrecacheModel")});
            } else if (!file_name_of(value).empty()) {
                ++unresolved.values_found;
                // A script carries on without an entity file, so that is never sure to be needed.
                const bool exact = paths.exact && kind == FileUse::Kind::precache;
                effects_.files.push_back({kind, base, value, call.location(), exact && is_sure(call),
                                          exact ? spawning_class(call) : nullptr});
            }
        }
        if (unresolved.has_gaps || (paths.from_parameter && kind != FileUse::Kind::data_file)) {
            effects_.unresolved_paths.push_back(unresolved);
        }
    }

    void add_model_calls() {
        struct ModelArgument {
            std::string_view function;
            std::size_t position;
        };
        constexpr auto uses = std::to_array<ModelArgument>({{"CreateSprite", 0},
                                                            {"CreateBeam", 0},
                                                            {"SpriteInit", 0},
                                                            {"BeamInit", 0},
                                                            {"ModelIndex", 0},
                                                            {"SetModel", 1}});
        const auto add = [this](const Call& call, std::size_t position, bool precaches) {
            for (std::string& path : evaluator_.evaluate({call.caller, call.argument(position, "")}).values) {
                if (!is_whole_key(path) && --pairs_left_ >= 0) {
                    effects_.model_calls.push_back({&call, as_gaps(std::move(path)), precaches});
                }
            }
        };
        for (const Call* call : game_calls("PrecacheModel")) {
            add(*call, call->arguments().size() - 1, true);
        }
        for (const auto& [function, position] : uses) {
            for (const Call* call : symbols_.calls_named(function)) {
                if (call->caller->tokens()[call->name - 1].is(".") && !symbols_.declares(function)) {
                    add(*call, position, false);
                }
            }
        }
    }

    void add_weapon_hud(const Call& call) {
        for_each_pair(
            call, {"szName", "szSpriteDir"},
            [&](const StringValues& names, const StringValues& folders, const Call& cause) {
                const bool single = names.values.size() == 1 && folders.values.size() == 1;
                // Which name goes with which folder is not known.
                const bool are_unpaired = names.values.size() > 1 && folders.values.size() > 1;
                UnresolvedPath unresolved{cause.location()};
                for (const std::string& folder : folders.values) {
                    for (const std::string& name :
                         are_unpaired ? std::vector<std::string>{{gap_mark}} : names.values) {
                        const std::string value =
                            std::string(folder).append(folder.empty() ? "" : "/").append(name).append(".txt");
                        unresolved.has_gaps |= has_gap(value);
                        if (--pairs_left_ >= 0) {
                            effects_.files.push_back({FileUse::Kind::weapon_hud, "sprites/", value,
                                                      cause.location(),
                                                      single && is_sure(call) && is_sure(cause)});
                        }
                    }
                }
                if (unresolved.has_gaps) {
                    effects_.unresolved_paths.push_back(unresolved);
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
            }
        }
        for (const Token& token : tokens.excluded) {
            if (token.kind == TokenKind::string) {
                add_string(file, token);
            } else if (token.is("RegisterCustomEntity") || token.is("include")) {
                note_computed(effects_.computed_classes, {gap_mark}, file.source->location_of(token.text));
            }
        }
    }

    void add_string(const ScriptFile& file, const Token& token) {
        const std::string_view text = string_body(token);
        if (!effects_.strings.insert(text).second) {
            return;
        }

        const bool names_file =
            kind_of(text) != AssetKind::other || iends_with(text, ".tga") || iends_with(text, ".txt");
        if (names_file && !contains(text, "%") && !without_extension(file_name_of(text)).empty()) {
            effects_.files.push_back(
                {FileUse::Kind::mention, "", string_value(token), file.source->location_of(token.text)});
        }
    }

    const Symbols& symbols_;
    StringEvaluator evaluator_;
    Effects effects_;

    std::int64_t pairs_left_ = 200'000;
};

} // namespace

Effects find_effects(std::span<const ScriptFile* const> files, const Symbols& symbols) {
    return EffectFinder(symbols).find(files);
}

} // namespace maplint::script
