#include "libgame/ambient_sound.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libplay/map/level.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule sound_silent{
    "sound-silent",
    Severity::warning,
    "An ambient_generic can never be heard",
    R"(
Its volume, the key "health", is 0 or absent, and it has no preset: the 10 that editors show is only their
default. Or it waits to be fired and has no name, with the flag Start Silent (16), Un-looped (32) or User
Only (64), or the mode Play Once. A
"playmode" of Loop takes the place of Un-looped. It is a note for a spare copy of a sound that has a name.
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

It is a note for a catch whose "sound" loops. The catch starts it, and nothing stops it.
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
            sound_silent, files_of_named.contains(file) ? Severity::note : Severity::warning,
            {.entity = &entity, .key = "spawnflags", .subject = lower(file), .is_met_anyway = true},
            fmt::format("with {} this sound waits to be fired, and it has no name, so {} is never heard",
                        flag, quote(file)),
            fmt::format("name it and fire that name, or clear {}", flag));
    } else if (!sound.has_volume) {
        report.add(sound_silent, {&entity, "health", {}, lower(file)},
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

void check_stopping(const MapFacts& facts, const Entity& entity, Reporter& report) {
    std::string_view file = entity.get("message");
    file.remove_prefix(file.starts_with('*') ? 1 : 0);
    if (const std::string why = why_it_loops(facts, file); !why.empty()) {
        report.add(sound_never_stops, {&entity, "spawnflags", {}, lower(file)},
                   why + ", and with Un-looped (32) nothing can stop it",
                   facts.game().has.sound_modes
                       ? "set \"playmode\" to 1 to play it once, or to 2 for a loop that can be switched off"
                       : "clear that flag, or save the sound without a cue point");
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
        }
        if (changes.switched_on && sound.is_taken_for_single() && !sound.is_forced_once) {
            check_stopping(facts, entity, report);
        }
    }
}

} // namespace

RuleFamily ambient_sound_rules() {
    return {RuleGroup::files, {&sound_silent, &sound_never_stops}, check_ambient_sounds};
}

} // namespace maplint
