#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"

namespace maplint {
namespace {

constexpr Rule key_unknown{"key-unknown",
                           Severity::warning,
                           "A class does not read a key",
                           R"(
The game ignores a key that the class does not know. For most keys, upper and lower case must match too. It
is a warning on trigger_fall_catch, and for a key that is nearly a real one, if the right key would change
something. The others are one note for the map.

The keys of other classes come from their FGD or their script. These are never reported: keys that every
entity has, keys that start with $, and the keys of editors and compilers.
)",
                           {R"(trigger_fall_catch "raduis" "256")", R"(trigger_fall_catch "radius" "256")"},
                           Met::if_it_is_seen};

constexpr Rule flag_unknown{
    "flag-unknown",
    Severity::warning,
    "A flag has no meaning",
    R"(
"spawnflags", or the "damagetype" of a trigger_hurt, has a flag that the class does not use. It is a warning
on trigger_fall_catch and trigger_hurt. Where only an FGD says so, they are one note for the map.
)",
    {R"(trigger_fall_catch "spawnflags" "9")", R"(trigger_fall_catch "spawnflags" "1")"}};

constexpr Rule key_duplicate{
    "key-duplicate",
    Severity::warning,
    "A key comes twice with different values",
    R"(
Only the last one counts. To fire one name twice from a multi_manager, write name and name#1. It is a
note when the first value is 0 or empty, when both would act alike, and for a key that only tools write.
)",
    {R"(func_door (brush) "speed" "100" "speed" "400")", R"(func_door (brush) "speed" "400")"},
    Met::if_it_is_seen};

/// What editors and changes of class leave behind.
struct Strays {
    FindingDraft keys;
    FindingDraft flags;
    StringSet labels;

    void add(FindingDraft& draft, FaultSite site, std::string label) {
        const bool is_new = !labels.contains(label);
        if (draft.add(std::move(site), is_new ? std::optional(label) : std::nullopt) && is_new) {
            labels.insert(std::move(label));
        }
    }
};

/// Judges the entities of one class, each distinct key once.
class ClassKeyChecker {
public:
    ClassKeyChecker(const MapFacts& facts, std::string_view classname, const KnownClass& known,
                    Strays& strays, Reporter& report)
        : facts_(facts), classname_(classname), known_(known), script_(facts.entities().script_keys(known)),
          strays_(strays), report_(report) {}

    void check() {
        const bool is_described = known_.builtin != nullptr ||
                                  (known_.described != nullptr && known_.described->complete) ||
                                  script_ != nullptr;
        if (!is_described || known_.traits->has_free_keys) {
            return;
        }
        for (const EntityId id : known_.members) {
            const Entity& entity = facts_.entities()[id];
            if (entity.damaged) {
                continue;
            }
            for (const auto& [pair, key] : facts_.entities().pairs_of(id)) {
                if (!takes(pair.key, key) && (script_ == nullptr || !script_->takes_other_keys)) {
                    report_key(entity, pair);
                }
            }
            check_flags(entity, "spawnflags");
            if (classname_ == fgd::hurt::classname) {
                check_flags(entity, "damagetype");
            }
        }
    }

private:
    bool is_catch() const { return classname_ == fgd::fall_catch::classname; }
    /// Each catch gets a finding of its own.
    Merge merge() const { return is_catch() ? Merge::same_subject : Merge::same_key; }

    bool is_key_of_every_monster(std::string_view name) const {
        if (script_ == nullptr || script_->base != script::GameBase::monster) {
            return false;
        }
        const ScriptTable& scripts = facts_.game().scripts;
        const fgd::FlatClass* plain = facts_.fgds().find(scripts.plain_monster);
        return facts_.entities().inherited_link(script_, name) != nullptr ||
               is_among(name, scripts.monster_keys) || (plain != nullptr && plain->properties.contains(name));
    }

    bool takes(std::string_view name, const KnownKey& key) const {
        if (known_.builtin != nullptr) {
            return known_.builtin->takes(name) || key.is_universal;
        }
        return key.described != nullptr || key.is_universal || is_key_of_every_monster(name) ||
               (script_ != nullptr &&
                std::ranges::find(script_->keys, name, &script::ScriptKey::name) != script_->keys.end()) ||
               (known_.is_stock && (key.link != nullptr || is_among(name, facts_.game().keys.of_any_case)));
    }

    std::optional<std::string_view> meant_key(std::string_view key) {
        const auto [index, is_new] = meant_keys_.insert(key);
        if (!is_new) {
            return meant_keys_.at(index);
        }
        // A real key of another class is a leftover from a change of class, and no slip.
        if (known_.builtin == nullptr && facts_.fgds().has_key(key)) {
            return std::nullopt;
        }
        std::vector<std::string_view> keys{"targetname"};
        if (known_.builtin != nullptr) {
            for (const fgd::Property& property : known_.builtin->definition.properties) {
                keys.emplace_back(property.key);
            }
        } else if (known_.described != nullptr) {
            keys = known_.described->properties.keys();
        }
        if (script_ != nullptr) {
            for (const script::ScriptKey& other : script_->keys) {
                keys.emplace_back(other.name);
            }
        }
        return meant_keys_.at(index) =
                   NameSuggester(keys).nearest(key, known_.builtin != nullptr ? NameSuggester::Reach::generous
                                                                              : NameSuggester::Reach::strict);
    }

    bool changes_nothing(const Entity& entity, const Pair& pair, std::string_view meant) const {
        const auto* property =
            known_.described != nullptr ? known_.described->properties.find(meant) : nullptr;
        const std::string usual = property != nullptr ? (*property)->default_value.value_or("0") : "0";
        return pair.value.empty() || pair.value == usual || entity.find(meant) != nullptr ||
               (read_float(pair.value).whole && read_float(pair.value).value == 0);
    }

    void report_key(const Entity& entity, const Pair& pair) {
        const std::optional<std::string_view> meant = meant_key(pair.key);
        FaultSite site{
            .entity = &entity, .key = pair.key, .location = entity.location_of(pair), .merge = merge()};
        if (!is_catch() && (!meant || changes_nothing(entity, pair, *meant))) {
            if (report_.wants(key_unknown, Severity::note)) {
                strays_.add(strays_.keys, std::move(site),
                            fmt::format("{} of {}", quote(pair.key), classname_));
            }
            return;
        }
        std::string help = suggest(meant, "remove the key");
        if (known_.builtin != nullptr) {
            for (const auto& [retired, instead] : known_.builtin->retired_keys) {
                help =
                    retired == pair.key ? fmt::format("it belongs to an older version; {}", instead) : help;
            }
        }

        report_.add(key_unknown, site,
                    fmt::format("{} has no key {}, so it is ignored{}", classname_, quote(pair.key),
                                meant && iequals(*meant, pair.key) ? "; the case matters" : ""),
                    help);
    }

    void check_flags(const Entity& entity, std::string_view key) {
        const Severity severity = known_.builtin != nullptr ? Severity::warning : Severity::note;
        if ((known_.builtin == nullptr && known_.described == nullptr) ||
            !report_.wants(flag_unknown, severity)) {
            return;
        }
        const std::uint32_t meaningful =
            (known_.builtin != nullptr ? known_.builtin->property(key)->bits() : known_.described->flags) |
            (key == "spawnflags" && known_.is_stock ? not_in_deathmatch : 0);
        const auto value = static_cast<std::uint32_t>(entity.integer(key));
        std::vector<std::string> bits;
        for (std::uint32_t bit = 1; bit != 0 && (value & ~meaningful) != 0; bit <<= 1U) {
            if ((value & ~meaningful & bit) != 0) {
                bits.push_back(std::to_string(bit));
            }
        }
        if (bits.empty()) {
            return;
        }
        FaultSite site{.entity = &entity,
                       .key = key,
                       .subject = is_catch() ? "" : std::to_string(value & ~meaningful),
                       .merge = merge()};
        if (severity == Severity::note) {
            strays_.add(strays_.flags, std::move(site),
                        fmt::format("{} on {}", value & ~meaningful, classname_));
        } else {
            report_.add(flag_unknown, site,
                        fmt::format("{} includes {}, which {} nothing to {}", quote(key), listed(bits),
                                    bits.size() == 1 ? "means" : "mean", classname_),
                        fmt::format("write {}", value & meaningful));
        }
    }

    const MapFacts& facts_;
    std::string_view classname_;
    const KnownClass& known_;
    const script::ClassKeys* script_;
    Strays& strays_;
    Reporter& report_;
    ViewMap<std::optional<std::string_view>> meant_keys_;
};

void report_duplicate(const Game& game, const Entity& entity, const Pair& pair, std::string_view last,
                      Reporter& report) {
    if (pair.value != last && !entity.damaged && pair.key != "classname") {
        const auto as_number = [](std::string_view value) {
            return read_float(trim(value).empty() ? "0" : value);
        };
        const auto flags_in = [](std::string_view value) {
            return static_cast<std::uint32_t>(read_int(value).value);
        };
        const bool act_alike = (as_number(pair.value).whole && as_number(last).whole &&
                                as_number(pair.value).value == as_number(last).value) ||
                               (pair.key == "spawnflags" && (flags_in(pair.value) & ~flags_in(last)) == 0) ||
                               is_one_of(pair.key, {"compiler", "mapversion"});
        // An editor writes the empty default, and a later tool the real value.
        const bool only_fills_in = as_number(pair.value).whole && as_number(pair.value).value == 0 &&
                                   !game.classes.traits_of(entity.classname).keys_are_targets;
        report.add(key_duplicate, act_alike || only_fills_in ? Severity::note : Severity::warning,
                   {&entity, pair.key, entity.location_of(pair)},
                   fmt::format("{} is {} here and {} further on; only the last counts", quote(pair.key),
                               quote(pair.value), quote(last)),
                   game.classes.traits_of(entity.classname).keys_are_targets
                       ? fmt::format("write {} to keep both", quote(std::string(pair.key) + "#1"))
                       : "remove one of them");
    }
}

/// False when no two keys can be alike, which is nearly always.
bool may_repeat_a_key(const Entity& entity) {
    constexpr std::size_t few = 32;
    const std::span<const Pair> pairs = entity.pairs;
    for (std::size_t at = 1; at < pairs.size() && pairs.size() <= few; ++at) {
        if (std::ranges::count(pairs.first(at), pairs[at].key_code, &Pair::key_code) > 0) {
            return true;
        }
    }
    return pairs.size() > few;
}

void check_keys(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    Strays strays{{report, key_unknown, Severity::note}, {report, flag_unknown, Severity::note}};
    for (const auto& [classname, known] : entities.classes()) {
        ClassKeyChecker(facts, classname, known, strays, report).check();
    }
    strays.keys.finish(fmt::format("the game ignores {}: {}", counted(strays.keys.labels().size(), "key"),
                                   strays.keys.list()),
                       "such keys are often left from another class; they do no harm");
    strays.flags.finish(
        fmt::format("some \"spawnflags\" have a value that is not in the FGD: {}", strays.flags.list()),
        "such flags are often left from another class; clear them, unless you know what they do");
    for (const auto& [index, pair] : facts.map().replaced) {
        const Entity& entity = facts.map().entities[index];
        report_duplicate(facts.game(), entity, pair, entity.get(pair.key), report);
    }
    for (EntityId id = 0; id < entities.size(); ++id) {
        const Entity& entity = entities[id];
        if (!may_repeat_a_key(entity)) {
            continue;
        }
        const bool keeps_all =
            entities.traits(id).keeps_repeated_keys || !entities.class_of(id).exists_in_game();
        ViewMap<std::string_view> last;
        for (const Pair& pair : entity.pairs) {
            last[pair.key] = pair.value;
        }
        for (const Pair& pair : entity.pairs) {
            if (!keeps_all || is_entvar(pair.key)) {
                report_duplicate(facts.game(), entity, pair, last[pair.key], report);
            }
        }
    }
}

} // namespace

RuleFamily key_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&key_unknown, &flag_unknown, &key_duplicate},
            .check_map = check_keys,
            .judges_fragments = true};
}

} // namespace maplint
