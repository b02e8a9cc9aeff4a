#include "liblint/rules/all_rules.h"

namespace maplint {

// Each names the function that gives a file's rules. Findings of one severity are shown in this order.
// ignore_rules stays last, since it reports what the others left unmatched.
#define MAPLINT_RULE_FAMILIES(FAMILY)                                                                        \
    FAMILY(compiler_message_rules)                                                                           \
    FAMILY(syntax_rules)                                                                                     \
    FAMILY(invalid_brush_rules)                                                                              \
    FAMILY(source_wad_rules)                                                                                 \
    FAMILY(face_alignment_rules)                                                                             \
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
    FAMILY(actor_rules)                                                                                      \
    FAMILY(exit_rules)                                                                                       \
    FAMILY(missing_exit_rules)                                                                               \
    FAMILY(objective_rules)                                                                                  \
    FAMILY(landmark_rules)                                                                                   \
    FAMILY(counter_rules)                                                                                    \
    FAMILY(lockout_rules)                                                                                    \
    FAMILY(blockable_rules)                                                                                  \
    FAMILY(one_use_rules)                                                                                    \
    FAMILY(pit_rules)                                                                                        \
    FAMILY(carried_over_rules)                                                                               \
    FAMILY(campaign_rules)                                                                                   \
    FAMILY(respawn_loop_rules)                                                                               \
    FAMILY(spawn_rules)                                                                                      \
    FAMILY(team_rules)                                                                                       \
    FAMILY(catch_line_rules)                                                                                 \
    FAMILY(teleport_rules)                                                                                   \
    FAMILY(placed_thing_rules)                                                                               \
    FAMILY(number_rules)                                                                                     \
    FAMILY(effect_rules)                                                                                     \
    FAMILY(brush_rules)                                                                                      \
    FAMILY(render_mode_rules)                                                                                \
    FAMILY(light_rules)                                                                                      \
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

const std::vector<RuleFamily>& rule_families() {
#define MAPLINT_CALL(family) family(),
    static const std::vector<RuleFamily> families{MAPLINT_RULE_FAMILIES(MAPLINT_CALL)};
    return families;
}

const RuleList& all_rules() {
    static const RuleList list = [] {
        RuleList all;
        for (const RuleFamily& family : rule_families()) {
            all.rules.insert(all.rules.end(), family.rules.begin(), family.rules.end());
        }
        return all;
    }();
    return list;
}

} // namespace maplint
