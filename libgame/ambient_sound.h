#pragma once

#include "libgame/game.h"
#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "libmap/entity.h"

#include <optional>

namespace maplint {

/// How an ambient_generic plays.
struct AmbientSound {
    static constexpr std::string_view classname = "ambient_generic";

    AmbientSound(const Entity& entity, const GameFeatures& has)
        : has_volume(entity.number("health") > 0 || entity.integer("preset") != 0),
          starts_silent(entity.has_flag(16)), is_marked_unlooped(entity.has_flag(32)),
          is_for_its_user(has.sound_modes && entity.has_flag(64)),
          is_forced_once(has.sound_modes && (entity.integer("playmode") & 1) != 0),
          is_forced_to_loop(has.sound_modes && !is_forced_once && (entity.integer("playmode") & 2) != 0) {}

    bool has_volume;
    bool starts_silent;
    bool is_marked_unlooped;
    bool is_for_its_user;
    bool is_forced_once;
    bool is_forced_to_loop;

    /// The setting with which it plays only when it is fired, or nothing.
    std::string_view why_it_waits() const {
        if (starts_silent || is_taken_for_single()) {
            return starts_silent ? "Start Silent (16)" : "Un-looped (32)";
        }
        if (is_for_its_user) {
            return "User Only (64)";
        }
        return is_forced_once ? "Play Once" : "";
    }

    /// The game then plays it only when it is fired, and ignores Off.
    bool is_taken_for_single() const { return is_marked_unlooped && !is_forced_to_loop; }
};

/// Whether the end of a sound's name makes it loop. None where its cue point decides.
inline std::optional<bool> loops_by_name(std::string_view path) {
    const std::string_view stem = without_extension(path);
    return iends_with(stem, "_loop") || iends_with(stem, "_once") ? std::optional(iends_with(stem, "_loop"))
                                                                  : std::nullopt;
}

} // namespace maplint
