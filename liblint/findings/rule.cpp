#include "liblint/findings/rule.h"

#include "libmap/base/nearest.h"
#include "libmap/base/text.h"
#include "libmap/base/wording.h"

#include <algorithm>
#include <array>

namespace maplint {

// Each names the function that gives a file's rules. Findings of one severity are shown in this order.
// ignore_rules stays last, since it reports what the others left unmatched.
#define MAPLINT_RULE_FAMILIES(FAMILY)                                                                        \
    FAMILY(syntax_rules)                                                                                     \
    FAMILY(bsp_damage_rules)                                                                                 \
    FAMILY(leak_rules)                                                                                       \
    FAMILY(package_rules)                                                                                    \
    FAMILY(update_rules)                                                                                     \
    FAMILY(access_fault_rules)                                                                               \
    FAMILY(stale_rules)                                                                                      \
    FAMILY(limit_rules)                                                                                      \
    FAMILY(script_module_rules)                                                                              \
    FAMILY(script_error_rules)                                                                               \
    FAMILY(script_class_rules)                                                                               \
    FAMILY(script_entry_rules)                                                                               \
    FAMILY(precaching_rules)                                                                                 \
    FAMILY(texture_rules)                                                                                    \
    FAMILY(texture_form_rules)                                                                               \
    FAMILY(file_rules)                                                                                       \
    FAMILY(file_damage_rules)                                                                                \
    FAMILY(held_back_rules)                                                                                  \
    FAMILY(path_rules)                                                                                       \
    FAMILY(watch_rules)                                                                                      \
    FAMILY(respawn_loop_rules)                                                                               \
    FAMILY(spawn_rules)                                                                                      \
    FAMILY(catch_line_rules)                                                                                 \
    FAMILY(teleport_rules)                                                                                   \
    FAMILY(placed_thing_rules)                                                                               \
    FAMILY(number_rules)                                                                                     \
    FAMILY(effect_rules)                                                                                     \
    FAMILY(brush_rules)                                                                                      \
    FAMILY(required_key_rules)                                                                               \
    FAMILY(chain_rules)                                                                                      \
    FAMILY(train_path_rules)                                                                                 \
    FAMILY(res_rules)                                                                                        \
    FAMILY(elsewhere_rules)                                                                                  \
    FAMILY(server_rules)                                                                                     \
    FAMILY(sequence_rules)                                                                                   \
    FAMILY(ambient_sound_rules)                                                                              \
    FAMILY(target_rules)                                                                                     \
    FAMILY(multisource_rules)                                                                                \
    FAMILY(class_rules)                                                                                      \
    FAMILY(key_rules)                                                                                        \
    FAMILY(setting_rules)                                                                                    \
    FAMILY(coverage_rules)                                                                                   \
    FAMILY(ignore_rules)

#define MAPLINT_DECLARE(family) RuleFamily family();
MAPLINT_RULE_FAMILIES(MAPLINT_DECLARE)

std::string Rule::unwrapped_help() const {
    std::string text;
    for (const std::string_view line : lines(trim(help))) {
        text += text.empty() || line.empty() || text.back() == '\n' ? "" : " ";
        text += line.empty() ? "\n" : line;
    }
    return text;
}

const std::vector<RuleFamily>& rule_families() {
#define MAPLINT_CALL(family) family(),
    static const std::vector<RuleFamily> families{MAPLINT_RULE_FAMILIES(MAPLINT_CALL)};
    return families;
}

std::string_view name_of(RuleGroup group) {
    constexpr std::array<std::string_view, 5> names{"Keys and links", "Scripts", "Files", "The compiled map",
                                                    "Where things stand"};
    return names[static_cast<std::size_t>(group)];
}

const std::vector<const Rule*>& all_rules() {
    static const auto rules = [] {
        std::vector<const Rule*> all;
        for (const RuleFamily& family : rule_families()) {
            all.insert(all.end(), family.rules.begin(), family.rules.end());
        }
        return all;
    }();
    return rules;
}

const Rule* find_rule(std::string_view name) {
    const auto found = std::ranges::find(all_rules(), name, &Rule::name);
    return found != all_rules().end() ? *found : nullptr;
}

std::string no_such_rule(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Rule* rule : all_rules()) {
        names.push_back(rule->name);
    }
    const auto near = nearest(name, names);
    return "there is no rule " + quote(name) +
           (near ? "; did you mean " + quote(*near) + "?" : "; `maplint explain` lists them");
}

} // namespace maplint
