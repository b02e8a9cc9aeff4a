#include "libscript/class_uses.h"

#include "libscript/number_folder.h"

#include <bit>

namespace maplint::script {
namespace {

std::optional<KeyType> entvar_type(std::string_view name) {
    if (is_one_of(name, {"health", "frags", "speed", "dmg", "scale", "armorvalue"})) {
        return KeyType::decimal;
    }
    if (name == "target") {
        return KeyType::target;
    }
    return is_one_of(name, {"netname", "message", "noise", "noise1", "noise2", "noise3"})
               ? std::optional(KeyType::text)
               : std::nullopt;
}

class UseFinder {
public:
    explicit UseFinder(const Symbols& symbols) : symbols_(symbols) {}

    void read(const Routine& method) {
        const Tokens& tokens = method.tokens();
        for (std::uint32_t at = method.declaration->body.begin; at < method.declaration->body.end; ++at) {
            const std::string_view word = tokens[at].text;
            if (!tokens[at].is_name()) {
                continue;
            }
            if (is_own_entvar(tokens, at)) {
                read_entvar(method, at);
            } else if (is_one_of(word, {"PrecacheSound", "PrecacheModel", "FireTargets",
                                        "FindEntityByTargetname"})) {
                read_call(tokens, at);
            } else if (word == "SetModel" && tokens[last_name(tokens, tokens.inside(at + 1))].is("model")) {
                sets_own_model_ = true;
            } else if (word == "SOLID_BSP" || word == "SOLID_TRIGGER" || word == "MOVETYPE_PUSH") {
                is_volume_ = true;
            } else if (word == "SetModel" || word == "ResetSequenceInfo") {
                has_studio_model_ = true;
            }
        }
    }

    ClassUses finish() {
        uses_.found.has_brushes = sets_own_model_ && is_volume_ && !has_studio_model_;
        for (ScriptKey& key : uses_.entvars) {
            if (const ScriptKey* use = uses_.members.find(key.name)) {
                key.type = use->type;
                key.fired = use->fired;
            }
        }
        return std::move(uses_);
    }

private:
    /// pev.name or self.pev.name, and not another entity's.
    static bool is_own_entvar(const Tokens& tokens, std::uint32_t at) {
        return tokens[at - 1].is(".") && tokens[at - 2].is("pev") &&
               (!tokens[at - 3].is(".") || tokens[at - 4].is("self") || tokens[at - 4].is("this"));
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
        if (name == "SpawnFlagBitSet") {
            add_flag({&method, tokens.inside(at + 1)});
        } else if (name == "spawnflags" && (tokens[at + 1].is("&") || tokens[at + 1].is(",")) &&
                   !tokens[at + 2].is("=")) {
            std::uint32_t end = at + 2;
            read_qualified_name(tokens, end);
            add_flag({&method, {at + 2, end > at + 2 ? end : tokens.skip(end)}});
        } else if (const auto type = entvar_type(name);
                   type && !tokens[at + 1].is("=") && read_.insert(name).second) {
            uses_.entvars.push_back({.name = std::string(name), .type = *type, .fired = name == "target"});
        }
    }

    void add_flag(Expression bits) {
        const Tokens& tokens = bits.routine->tokens();
        const std::optional<double> value = fold_number(symbols_, bits);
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

    void read_call(const Tokens& tokens, std::uint32_t at) {
        const std::vector<Range> arguments = tokens.split(tokens.inside(at + 1), ",");
        if (arguments.empty()) {
            return;
        }
        const std::string_view function = tokens[at].text;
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
    bool is_volume_ = false;
    bool has_studio_model_ = false;
};

} // namespace

ClassUses find_class_uses(const Symbols& symbols, std::span<const Symbol* const> lineage) {
    UseFinder finder(symbols);
    for (const Symbol* type : lineage) {
        for (const Routine* member : type->members) {
            if (member->is_function()) {
                finder.read(*member);
            }
        }
    }
    return finder.finish();
}

} // namespace maplint::script
