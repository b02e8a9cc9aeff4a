#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"

namespace maplint {
namespace {

constexpr Rule setting_unknown{"setting-unknown",
                               Severity::warning,
                               "A cfg line is nearly a real setting",
                               R"(
The game ignores a line that it does not know. This reports a name that is nearly that of a real setting,
weapon, ammo or item. Other unknown names are not reported, since our list may lack some.
)",
                               {"maps/mymap.cfg: starthelth 50", "maps/mymap.cfg: starthealth 50"}};

constexpr Rule setting_value{"setting-value",
                             Severity::warning,
                             "A cfg line does not do what it says",
                             R"(
Most settings take a whole number: the game cuts off a fraction, and reads text as 0. That is a note where it changes the value by under a tenth. nomedkit and nosuit apply
with any value, even 0. Of several nomaptrans lines only the last counts. Skill settings, which start with
sk_, count only in the map's _skl.cfg, and nothing else counts there.
)",
                             {"maps/mymap.cfg: nomedkit 0", "maps/mymap.cfg: // nomedkit"}};

constexpr Rule setting_overridden{"setting-overridden",
                                  Severity::note,
                                  "The cfg and the map properties have the same setting",
                                  R"(
Both name a replacement list, a sentence or materials file, or player models. maplint uses the cfg's value.
That the game does the same is not confirmed.
)",
                                  {R"(maps/mymap.cfg: globalmodellist new.gmr
worldspawn "globalmodellist" "old.gmr")",
                                   R"(maps/mymap.cfg: globalmodellist new.gmr
worldspawn)"}};

FaultSite site_of_line(const CfgLine& setting) {
    return {.location = setting.location, .subject = lower(setting.name)};
}

void check_value(const CfgLine& setting, SettingType type, Reporter& report) {
    const std::int32_t read = read_int(setting.value).value;
    const Reading<double> meant = read_float(setting.value);
    if (type == SettingType::whole_number && !setting.value.empty() &&
        (!meant.whole || meant.value != read)) {
        const bool is_nearly_right = meant.whole && std::abs(meant.value - read) * 10 < std::abs(meant.value);
        report.add(setting_value, is_nearly_right ? Severity::note : Severity::warning, site_of_line(setting),
                   fmt::format("{} takes a whole number, so the game reads {} as {}", setting.name,
                               quote(setting.value), read),
                   "write a whole number");
    } else if (type == SettingType::no_value && meant.whole && read == 0) {
        report.add(setting_value, site_of_line(setting),
                   fmt::format("{} applies with any value, so 0 does not switch it off", setting.name),
                   "remove the line");
    }
}

void check_values(const MapFacts& facts, const MapCfg& cfg, Reporter& report) {
    const CfgLine* last_wall = cfg.find("nomaptrans");
    FindingDraft skills(report, setting_value);
    for (const CfgLine& setting : cfg.settings) {
        if (const SettingType* type = facts.game().cfg.types.find(lower(setting.name))) {
            check_value(setting, *type, report);
        }
        if (facts.game().cfg.is_skill_setting(setting.name)) {
            skills.add(site_of_line(setting), std::string(setting.name));
        } else if (iequals(setting.name, "nomaptrans") && setting.value != last_wall->value) {
            report.add(setting_value, site_of_line(setting),
                       fmt::format("only the last nomaptrans counts, so the exit to {} stays open",
                                   quote(setting.value)),
                       "keep one line, and remove the other exits from the map");
        }
    }
    skills.finish(fmt::format("the game ignores {} here", skills.list()),
                  fmt::format("move skill settings to maps/{}_skl.cfg", facts.site().name));
}

void check_skill_cfg(const MapFacts& facts, const MapCfg& cfg, Reporter& report) {
    FindingDraft others(report, setting_value);
    for (const CfgLine& setting : cfg.settings) {
        if (!facts.game().cfg.is_skill_setting(setting.name)) {
            others.add(site_of_line(setting), quote(setting.name));
        }
    }
    others.finish(
        fmt::format("only settings that start with sk_ count here, so the game ignores {}", others.list()),
        fmt::format("move other settings to maps/{}.cfg", facts.site().name));
}

void check_names(const MapFacts& facts, const MapCfg& cfg, Reporter& report) {
    std::optional<NameSuggester> suggester;
    for (const CfgLine& setting : cfg.settings) {
        const std::string name = lower(setting.name);

        if (facts.game().cfg.types.contains(name) || facts.game().cfg.is_skill_setting(name) ||
            facts.scripts().computes_class(name, false) ||
            facts.scripts().module->registration_of(setting.name) != nullptr) {
            continue;
        }
        if (const auto near = (suggester ? *suggester : suggester.emplace(facts.game().cfg.types.keys()))
                                  .nearest(name, NameSuggester::Reach::strict)) {
            report.add(
                setting_unknown, site_of_line(setting),
                fmt::format("the game knows no setting {}, so it ignores this line", quote(setting.name)),
                suggest(near, ""));
        }
    }
}

void check_overrides(const MapFacts& facts, const MapCfg& cfg, Reporter& report) {
    const Entity* world = facts.map().world();
    for (const KnownSetting& known : facts.game().cfg.known) {
        const std::string_view name = known.name;
        const CfgLine* setting = known.in_worldspawn_too ? cfg.find(name) : nullptr;
        if (setting != nullptr && !setting->value.empty() && world != nullptr && !world->get(name).empty()) {
            report.add(
                setting_overridden, {world, name},
                fmt::format("the cfg sets {} too, and its {} is followed", name, quote(setting->value)),
                "keep the setting in one place");
        }
    }
}

void check_settings(const MapFacts& facts, Reporter& report) {
    if (const MapCfg* cfg = facts.cfg()) {
        check_names(facts, *cfg, report);
        check_values(facts, *cfg, report);
        check_overrides(facts, *cfg, report);
    }
    if (const MapCfg* cfg = facts.skill_cfg()) {
        check_skill_cfg(facts, *cfg, report);
    }
}

} // namespace

RuleFamily setting_rules() {
    return {
        RuleGroup::keys_and_links, {&setting_unknown, &setting_value, &setting_overridden}, check_settings};
}

} // namespace maplint
