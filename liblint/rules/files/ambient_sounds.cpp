#include "libgame/ambient_sound.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libplay/map/starters.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule sound_silent{
    "sound-silent",
    Severity::warning,
    "An ambient_generic is not heard when it should be",
    R"(
It has no volume, the key "health", and no preset: the 10 that editors show is only their default. Or it has
the flag Un-looped (32), and no name by which to fire it. Or it is only ever sent Off. Or its file does not loop, it lacks
that flag, and players can fire it again: every second time then only stops it.

It is a note where the silence looks meant: a volume of 0 on a sound with a name, Start Silent (16), User Only (64) or Play Once with no name, and
a spare copy of a sound that has a name.
)",
    {R"(ambient_generic "message" "hum.wav")", R"(ambient_generic "message" "hum.wav" "health" "10")"},
    Met::if_it_acts};

constexpr Rule sound_never_stops{"sound-never-stops",
                                 Severity::warning,
                                 "A looping sound is marked Un-looped",
                                 R"(
The flag Un-looped (32) does not stop a file from looping. It only makes the game think that the sound ends
by itself, so firing it again starts it again, and Off does nothing. A file loops if it has a cue point, or
if its name ends in _loop. Set "playmode" to 1 to play it once, or to 2 for a loop that can be switched off.

It is a note where the sound is fired only once. It is a note too for a catch whose "sound" loops. The catch starts it, and nothing stops it.
)",
                                 {R"(func_button (brush) "target" "alarm"
ambient_generic "targetname" "alarm" "message" "siren_loop.wav" "spawnflags" "48")",
                                  R"(func_button (brush) "target" "alarm"
ambient_generic "targetname" "alarm" "message" "siren_loop.wav" "spawnflags" "48" "playmode" "1")"},
                                 Met::if_it_acts};

void check_silence(const Entity& entity, const AmbientSound& sound, const ViewSet& files_of_named,
                   Reporter& report) {
    const std::string_view file = entity.get("message");
    if (const std::string_view flag = sound.why_it_waits(); entity.targetname.empty() && !flag.empty()) {
        report.add(
            sound_silent,
            files_of_named.contains(file) || sound.starts_silent || !sound.is_taken_for_single()
                ? Severity::note
                : Severity::warning,
            {.entity = &entity, .key = "spawnflags", .subject = lower(file), .is_met_anyway = true},
            fmt::format("with {} this sound waits to be fired, and it has no name, so {} is never heard",
                        flag, quote(file)),
            fmt::format("name it and fire that name, or clear {}", flag));
    } else if (!sound.has_volume) {
        report.add(sound_silent,
                   entity.find("health") != nullptr && !entity.targetname.empty() ? Severity::note
                                                                                  : Severity::warning,
                   {&entity, "health", {}, lower(file)},
                   fmt::format("the volume is 0, so {} is never heard", quote(file)),
                   "set \"health\", the volume, to a number from 1 to 10");
    }
}

/// "sound/a.wav loops, because it has a cue point". Empty for one that does not.
std::string why_it_loops(const MapFacts& facts, std::string_view file) {
    const LoadedAsset loaded = facts.loaded_asset(join_path("sound/", file).value_or(""));
    const std::optional<bool> by_name =
        facts.game().has.sound_modes ? loops_by_name(loaded.path) : std::nullopt;
    return by_name.value_or(loaded.asset != nullptr && loaded.asset->has_cue_point)
               ? fmt::format("{} loops, because {}", loaded.path,
                             by_name ? "its name ends in _loop" : "it has a cue point")
               : "";
}

void check_catch_sounds(const MapFacts& facts, Reporter& report) {
    for (const EntityId id : facts.entities().catches()) {
        const Entity& entity = facts.entities()[id];
        if (const std::string why =
                entity.get("sound").empty() ? "" : why_it_loops(facts, entity.get("sound"));
            !why.empty()) {
            report.add(sound_never_stops, Severity::note, {&entity, "sound", {}, lower(entity.get("sound"))},
                       why + ", and the catch never stops it", "use a sound that does not loop");
        }
    }
}

std::string_view file_of(const Entity& sound) {
    const std::string_view file = sound.get("message");
    return file.substr(file.starts_with('*') ? 1 : 0);
}

void check_stopping(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    if (const std::string why = why_it_loops(facts, file_of(entity)); !why.empty()) {
        const bool is_fired_again =
            facts.level().callers(id).size() > 1 || can_be_fired_again(facts.level(), id);
        report.add(sound_never_stops, is_fired_again ? Severity::warning : Severity::note,
                   {&entity, "spawnflags", {}, lower(file_of(entity))},
                   why + ", and with Un-looped (32) nothing can stop it",
                   facts.game().has.sound_modes
                       ? "set \"playmode\" to 1 to play it once, or to 2 for a loop that can be switched off"
                       : "clear that flag, or save the sound without a cue point");
    }
}

/// For one that is sent Off and nothing else.
void check_sent_off(const MapFacts& facts, EntityId id, const AmbientSound& sound, Reporter& report) {
    const Level& level = facts.level();
    const std::vector<const Link*> callers = level.callers(id);
    const auto off = std::ranges::find_if(callers, [&](const Link* link) {
        return link->kind == LinkKind::fires &&
               (!sound.why_it_waits().empty() || (level[link->from].fires_at_start && link->delay == 0));
    });
    // A name that others share is sent Off for their sake, and a dead On is a fault further up.
    const bool is_alone = facts.links().name(facts.links().name_of(id)).bearers.size() == 1;
    if (off != callers.end() && is_alone && callers.size() == 1) {
        const Entity& entity = facts.entities()[id];
        report.add(sound_silent,
                   {.entity = &entity,
                    .key = "targetname",
                    .subject = lower(file_of(entity)),
                    .is_met_anyway = true},
                   fmt::format("{} sends this sound Off, and nothing sends it On, so {} is never heard",
                               describe(facts.entities()[(*off)->from]), quote(file_of(entity))),
                   "set \"triggerstate\" to 1 on the entity that fires it");
    }
}

/// For one that the game takes for a loop, and that waits to be fired.
void check_toggled(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const std::vector<const Link*> callers = facts.level().callers(id);
    // With two links, one may start it and the other stop it.
    if (callers.size() != 1 || callers.front()->use != UseType::toggle ||
        !can_be_fired_again(facts.level(), id)) {
        return;
    }
    const LoadedAsset loaded = facts.loaded_asset(join_path("sound/", file_of(entity)).value_or(""));
    if (loaded.asset != nullptr && loaded.asset->is_plain_wave &&
        why_it_loops(facts, file_of(entity)).empty()) {
        report.add(sound_silent, {&entity, "spawnflags", {}, lower(file_of(entity))},
                   fmt::format("{} does not loop, and this sound lacks the flag Un-looped (32), so every "
                               "second firing is silent",
                               loaded.path),
                   "tick that flag, which some editors call Not Toggled");
    }
}

void check_ambient_sounds(const MapFacts& facts, Reporter& report) {
    check_catch_sounds(facts, report);
    const std::span<const EntityId> sounds = facts.entities().of_class(AmbientSound::classname);
    ViewSet files_of_named;
    for (const EntityId id : sounds) {
        if (!facts.entities()[id].targetname.empty()) {
            files_of_named.insert(facts.entities()[id].get("message"));
        }
    }
    for (const EntityId id : sounds) {
        const Entity& entity = facts.entities()[id];
        const PossibleChanges changes = facts.level().changes_of(id);
        if (entity.damaged || entity.get("message").empty() || changes.changed) {
            continue;
        }
        const AmbientSound sound(entity, facts.game().has);
        if (changes.keeps_its_keys()) {
            check_silence(entity, sound, files_of_named, report);
            if (changes.switched_off && !changes.switched_on) {
                check_sent_off(facts, id, sound, report);
            } else if (changes.switched_on && sound.starts_silent && !sound.is_marked_unlooped &&
                       entity.integer("playmode") == 0) {
                check_toggled(facts, id, report);
            }
        }
        if (changes.switched_on && sound.is_taken_for_single() && !sound.is_forced_once) {
            check_stopping(facts, id, report);
        }
    }
}

} // namespace

RuleFamily ambient_sound_rules() {
    return {RuleGroup::files, {&sound_silent, &sound_never_stops}, check_ambient_sounds};
}

} // namespace maplint
