#include "libscript/compiler/base_classes.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace maplint::script {
namespace {

struct BaseClass {
    std::string_view name;
    std::string_view self;
    std::string_view base;
    std::string_view more;
};

constexpr auto base_classes = std::to_array<BaseClass>({
    {"ScriptBaseEntity", "CBaseEntity", "BaseEntity"},
    {"ScriptBaseAnimating", "CBaseAnimating", "BaseEntity"},
    {"ScriptBaseMonsterEntity", "CBaseMonster", "BaseMonster",
     "array<ScriptSchedule@>@ m_Schedules; Schedule@ ScheduleFromName(const string& in name) { return null; "
     "}"},
    {"ScriptBaseTankEntity", "CBaseTank", "BaseTank"},
    {"ScriptBasePlayerItemEntity", "CBasePlayerItem", "BasePlayerItem"},
    {"ScriptBasePlayerWeaponEntity", "CBasePlayerWeapon", "BasePlayerWeapon"},
    {"ScriptBaseItemEntity", "CItem", "BaseItem"},
    {"ScriptBasePlayerAmmoEntity", "CBasePlayerAmmo", "BasePlayerAmmo"},
});

constexpr std::string_view base_class_form = R"(
abstract class {0} : ScriptClassInterface {{
    {1}@ get_self() const {{ return null; }}
    entvars_t@ get_pev() const {{ return null; }}
    {2}@ get_BaseClass() const {{ return null; }}
    CustomEntityCallbackHandler@ get_callback() const {{ return null; }}
    void SetThink(ThinkFunction@ handler) {{}}
    void SetTouch(TouchFunction@ handler) {{}}
    void SetBlocked(BlockedFunction@ handler) {{}}
    void SetUse(UseFunction@ handler) {{}}
    {3}
}}
)";

} // namespace

std::string base_class_text(const ViewSet& names) {
    // Always there, since AngelScript refuses a module with nothing in it.
    std::string text = "ScriptClassInterface@ CastToScriptClass(CBaseEntity@ entity) { return null; }\n";
    for (const BaseClass& each : base_classes) {
        if (names.contains(each.name)) {
            text += fmt::format(base_class_form, each.name, each.self, each.base, each.more);
        }
    }
    return text;
}

std::vector<std::string_view> base_class_names() {
    return collect(base_classes, &BaseClass::name);
}

bool is_entity_type(std::string_view name) {
    static const ViewSet types =
        word_set("CBaseAnimating CBaseButton CBaseDelay CBaseDoor CBaseEntity CBaseMonster CBasePlayer "
                 "CBasePlayerAmmo CBasePlayerItem CBasePlayerWeapon CBaseTank CBaseToggle CBeam CCineMonster "
                 "CGib CGrenade CItem CItemInventory CLaser CPathCondition CPathTrack CSprite");
    return types.contains(name);
}

constexpr std::string_view engine_functions = "CEngineFuncs";

// The API file says so only in its comments. The reconstruction has the same four.
bool is_only_for_plugins(std::string_view name, std::string_view owner) {
    return owner.empty() ? is_one_of(name, {"CAdminControl", "g_AdminControl"})
                         : owner == engine_functions && is_one_of(name, {"ServerCommand", "ServerExecute"});
}

bool may_be_only_for_plugins(std::string_view name) {
    return is_only_for_plugins(name, "") || is_only_for_plugins(name, engine_functions);
}

} // namespace maplint::script
