#include "liblint/analysis/map_facts.h"
#include "liblint/game/cfg_settings.h"
#include "liblint/reporter.h"
#include "libmap/base/nearest.h"

namespace maplint {
namespace {

constexpr Rule setting_unknown{"setting-unknown", Severity::warning,
                               "A cfg line is a near miss of a real setting", R"(
The game ignores a line that it does not know. This reports slips in map_script, in the other settings that
name files or maps, and in the classes of equipment. Other settings are not judged.
)"};

constexpr Rule setting_overridden{"setting-overridden", Severity::note,
                                  "The cfg sets what worldspawn sets too", R"(
Both name a replacement list, a sentence or materials file, or player models. The cfg's value is the one
that is followed. That the game does the same is not confirmed.
)"};

const ViewSet& judged_settings() {
    static const ViewSet names = [] {
        ViewSet all;
        for (const KnownSetting& known : known_settings) {
            all.insert(known.name);
        }
        for (const auto& [classname, nothing] : stock_classes()) {
            if (traits_of(classname).is_equipment) {
                all.insert(classname);
            }
        }
        return all;
    }();
    return names;
}

void check_settings(const MapFacts& facts, Reporter& report) {
    const MapCfg* cfg = facts.cfg();
    if (cfg == nullptr) {
        return;
    }
    std::optional<NameSuggester> suggester;
    for (const Setting& setting : cfg->settings) {
        const std::string name = lower(setting.name);

        if (judged_settings().contains(name) || name.starts_with("sv_") || name.starts_with("sk_") ||
            facts.scripts().computes_class(name, false) ||
            facts.scripts().module->registration_of(setting.name) != nullptr) {
            continue;
        }
        if (const auto near = (suggester ? *suggester : suggester.emplace(judged_settings().keys()))
                                  .nearest(name, NameSuggester::Reach::strict)) {
            report.add(
                setting_unknown, {.location = setting.location, .subject = name},
                fmt::format("the game knows no setting {}, so it ignores this line", quote(setting.name)),
                suggest(near, ""));
        }
    }
    const Entity* world = facts.map().world();
    for (const KnownSetting& known : known_settings) {
        const std::string_view name = known.name;
        const Setting* setting = known.in_worldspawn_too ? cfg->find(name) : nullptr;
        if (setting != nullptr && !setting->value.empty() && world != nullptr && !world->get(name).empty()) {
            report.add(
                setting_overridden, {world, name},
                fmt::format("the cfg sets {} too, and its {} is followed", name, quote(setting->value)),
                "keep the setting in one place");
        }
    }
}

} // namespace

RuleFamily setting_rules() {
    return {RuleGroup::keys_and_links, {&setting_unknown, &setting_overridden}, check_settings};
}

} // namespace maplint
