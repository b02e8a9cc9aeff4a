#include "libscript/class_keys.h"

#include "libscript/values.h"

#include <bit>
#include <set>

namespace maplint::script {
namespace {

/// For the engine's fields that a mapper would set.
std::optional<KeyType> entvar_type(std::string_view name) {
    constexpr auto rows = std::to_array<std::pair<std::string_view, KeyType>>({
        {"armortype armorvalue dmg frags framerate friction gravity health max_health scale speed",
         KeyType::decimal},
        {"body impulse renderamt renderfx rendermode sequence skin team weapons", KeyType::integer},
        {"message netname noise noise1 noise2 noise3", KeyType::text},
        {"angles", KeyType::vector},
        {"rendercolor", KeyType::colour},
        {"model", KeyType::model},
        {"target", KeyType::target},
    });
    static const ViewMap<KeyType> types = [&rows] {
        ViewMap<KeyType> all;
        for (const auto& [names, type] : rows) {
            for (const std::string_view each : words(names)) {
                all[each] = type;
            }
        }
        return all;
    }();
    const KeyType* type = types.find(name);
    return type != nullptr ? std::optional(*type) : std::nullopt;
}

GameBase game_base_of(std::span<const Symbol* const> lineage) {
    constexpr auto bases = std::to_array<std::pair<std::string_view, GameBase>>({
        {"ScriptBaseAnimating", GameBase::animated},
        {"ScriptBaseMonsterEntity", GameBase::monster},
        {"ScriptBasePlayerWeaponEntity", GameBase::weapon},
        {"ScriptBasePlayerItemEntity", GameBase::pickup},
        {"ScriptBaseItemEntity", GameBase::pickup},
        {"ScriptBasePlayerAmmoEntity", GameBase::pickup},
    });
    for (const Symbol* type : lineage) {
        for (const auto& [name, base] : bases) {
            if (std::ranges::count(type->type->declaration->bases, name) > 0) {
                return base;
            }
        }
    }
    return GameBase::plain;
}

/// A function, and what it calls the entity and the entity's fields. Either name may be empty.
struct Reader {
    const Routine* function = nullptr;
    std::string_view entity = "self";
    std::string_view fields = "pev";
};

class UseFinder {
public:
    explicit UseFinder(const Symbols& symbols) : symbols_(symbols) {}

    void read(const Reader& reader) {
        const Tokens& tokens = reader.function->tokens();
        const Range body = reader.function->declaration->body;
        for (std::uint32_t at = body.begin; at < body.end; ++at) {
            if (!tokens[at].is_name()) {
                continue;
            }
            if (is_own_entvar(reader, at)) {
                read_entvar(*reader.function, at);
            } else if (tokens[at + 1].is("(")) {
                read_model_call(reader, at);
                read_call(reader, at);
                follow(reader, at);
            }
        }
    }

    ClassUses finish(GameBase base) {
        uses_.found.base = base;
        // A model from a file must be precached, and brushes need not be.
        const bool shows_brushes = sets_own_model_ && !has_model_file_ && !asks_for_brushes_;
        uses_.found.has_brushes = shows_brushes && (base == GameBase::plain || is_solid_as_brushes_);
        for (ScriptKey& key : uses_.entvars) {
            if (const ScriptKey* use = uses_.members.find(key.name)) {
                key.type = use->type;
                key.fired = use->fired;
            }
        }
        return std::move(uses_);
    }

private:
    static bool names_entity(const Reader& reader, std::uint32_t at) {
        const Tokens& tokens = reader.function->tokens();
        return tokens[at].is_name() && (tokens[at].is(reader.entity) || tokens[at].is("this")) &&
               (!tokens[at - 1].is(".") || tokens[at - 2].is("this"));
    }

    /// pev or self.pev, and not another entity's.
    static bool names_fields(const Reader& reader, std::uint32_t at) {
        const Tokens& tokens = reader.function->tokens();
        return tokens[at - 1].is(".") ? tokens[at].is("pev") && names_entity(reader, at - 2)
                                      : tokens[at].is_name() && tokens[at].is(reader.fields);
    }

    static bool is_own_entvar(const Reader& reader, std::uint32_t at) {
        return reader.function->tokens()[at - 1].is(".") && names_fields(reader, at - 2);
    }

    /// Into a function of the script that gets the entity, or its fields, as an argument.
    void follow(const Reader& reader, std::uint32_t at) {
        constexpr std::size_t most_helpers = 64;
        const Tokens& tokens = reader.function->tokens();
        const Symbol* callee =
            symbols_.declares(tokens[at].text) ? symbols_.callee_at(*reader.function, at) : nullptr;
        if (callee == nullptr || callee->functions.size() > most_helpers) {
            return;
        }
        const std::vector<Range> arguments = tokens.split(tokens.inside(at + 1), ",");
        for (const Routine* function : callee->functions) {
            const std::vector<Parameter>& parameters = function->declaration->parameters;
            Reader helper{function, "", ""};
            for (std::size_t index = 0; index < std::min(arguments.size(), parameters.size()); ++index) {
                const std::uint32_t last = arguments[index].end - 1;
                helper.entity = names_entity(reader, last) ? parameters[index].name : helper.entity;
                helper.fields = names_fields(reader, last) ? parameters[index].name : helper.fields;
            }
            if (!(helper.entity.empty() && helper.fields.empty()) && helpers_.size() < most_helpers &&
                helpers_.insert(function).second) {
                read(helper);
            }
        }
    }

    void read_model_call(const Reader& reader, std::uint32_t at) {
        const Tokens& tokens = reader.function->tokens();
        const Range arguments = tokens.inside(at + 1);
        const bool takes_own_model = tokens[last_name(tokens, arguments)].is("model");
        if (tokens[at].is("SetModel") && names_entity(reader, tokens.find(arguments, ",") - 1)) {
            (takes_own_model ? sets_own_model_ : has_model_file_) = true;
        }
        has_model_file_ |= (tokens[at].is("PrecacheModel") && takes_own_model) ||
                           (tokens[at].is("ResetSequenceInfo") && names_entity(reader, at - 2));
        asks_for_brushes_ |= tokens[at].is("IsBSPModel") && names_entity(reader, at - 2);
    }

    static std::uint32_t last_name(const Tokens& tokens, Range range) {
        std::uint32_t at = range.end - 1;
        while (at > range.begin && tokens[at].is(")")) {
            --at;
        }
        return at;
    }

    void read_entvar(const Routine& method, std::uint32_t at) {
        const Tokens& tokens = method.tokens();
        const std::string_view name = tokens[at].text;
        is_solid_as_brushes_ |=
            tokens[at + 1].is("=") && is_one_of(tokens[at + 2].text, {"SOLID_BSP", "MOVETYPE_PUSH"});
        has_model_file_ |= name == "model" && tokens[at + 1].is("=");
        if (name == "SpawnFlagBitSet") {
            add_flag({&method, tokens.inside(at + 1)});
        } else if (name == "spawnflags" && (tokens[at + 1].is("&") || tokens[at + 1].is(",")) &&
                   !tokens[at + 2].is("=")) {
            std::uint32_t end = at + 2;
            read_qualified_name(tokens, end);
            add_flag({&method, {at + 2, end > at + 2 ? end : tokens.skip(end)}});
        } else if (!tokens[at + 1].is("=")) {
            add_entvar(name);
        }
    }

    void add_entvar(std::string_view name) {
        if (const auto type = entvar_type(name); type && read_.insert(name).second) {
            uses_.entvars.push_back({.name = std::string(name), .type = *type, .fired = name == "target"});
        }
    }

    void add_flag(Expression bits) {
        const Tokens& tokens = bits.routine->tokens();
        const std::optional<double> value = number_value(symbols_, bits);
        const std::uint32_t mask =
            value && *value >= 1 && *value <= UINT32_MAX ? static_cast<std::uint32_t>(*value) : 0;
        if (mask == 0 && !std::exchange(uses_.found.tests_other_flags, true)) {
            uses_.found.not_worked_out.push_back("the value of the flag " +
                                                 std::string(tokens[bits.range.end - 1].text));
        }
        const Token& name = tokens[bits.range.end - 1];
        for (std::uint32_t left = mask; left != 0; left &= left - 1) {
            std::string& label = uses_.found.flags[left & ~(left - 1)];
            if (label.empty() && name.is_name() && std::has_single_bit(mask)) {
                label = name.text;
            }
        }
    }

    void read_call(const Reader& reader, std::uint32_t at) {
        const Tokens& tokens = reader.function->tokens();
        const std::string_view function = tokens[at].text;
        if (is_one_of(function, {"SUB_UseTargets", "GetNextTarget"}) && names_entity(reader, at - 2)) {
            add_entvar("target");
        }
        if (!is_one_of(function,
                       {"PrecacheSound", "PrecacheModel", "FireTargets", "FindEntityByTargetname"}) ||
            tokens.inside(at + 1).empty()) {
            return;
        }
        const std::vector<Range> arguments = tokens.split(tokens.inside(at + 1), ",");
        const bool fires = function == "FireTargets";
        ScriptKey& use =
            uses_.members[tokens[last_name(tokens, fires ? arguments.front() : arguments.back())].text];
        use.fired = use.fired || fires;
        use.type = KeyType::target;
        if (function.starts_with("Precache")) {
            use.type = function == "PrecacheSound" ? KeyType::sound : KeyType::model;
        }
    }

    const Symbols& symbols_;
    ClassUses uses_;
    ViewSet read_;
    bool sets_own_model_ = false;
    bool is_solid_as_brushes_ = false;
    bool has_model_file_ = false;
    bool asks_for_brushes_ = false; ///< So it works without them too.
    std::set<const Routine*> helpers_;
};

} // namespace

ClassUses find_class_uses(const Symbols& symbols, std::span<const Symbol* const> lineage) {
    UseFinder finder(symbols);
    for (const Symbol* type : lineage) {
        for (const Routine* member : type->members) {
            if (member->is_function()) {
                finder.read({member});
            }
        }
    }
    return finder.finish(game_base_of(lineage));
}

} // namespace maplint::script
