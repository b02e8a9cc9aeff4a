#include "liblint/output/happening_words.h"

#include "libmap/base/limits.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::string doubt_words(const Happening& happening) {
    const std::string text = quote(happening.text);
    switch (happening.doubt) {
    case Unmodelled::unknown_class:
        return "is of a script's class, or of one that is not known";
    case Unmodelled::passing_on:
        return "may fire its targets";
    case Unmodelled::monsters:
        return "depends on what monsters do";
    case Unmodelled::player:
        return "depends on more of the player than their place";
    case Unmodelled::chance:
        return "picks by chance";
    case Unmodelled::key:
        return fmt::format("depends on {}, which is not followed", text);
    case Unmodelled::made_entity:
        return fmt::format("fires {}, a name that is given while the map runs", text);
    case Unmodelled::namesakes:
        return fmt::format("takes the first {}, and several entities have that name", text);
    case Unmodelled::input:
        return "depends on which input of a multisource is switched";
    case Unmodelled::earlier_map:
        return fmt::format("depends on the global state {}, which an earlier map may set", text);
    default:
        return "is of a class that maplint does not run";
    }
}

} // namespace

std::string happening_words(const MapEntities& entities, const Happening& happening) {
    constexpr std::array<std::string_view, 3> global_states{"Off", "On", "Dead"};
    const std::string text = quote(happening.text);
    const std::string place = happening.text.empty() ? "" : " at " + text;
    const bool holds = happening.number != 0;
    switch (happening.change) {
    case Change::passes_on:
        return "";
    case Change::works:
        return "is fired";
    case Change::ignores:
        return "does nothing when it is fired";
    case Change::is_locked:
        return "is locked by its master " + text;
    case Change::is_busy:
        return "is not ready, and ignores it";
    case Change::is_so_already:
        return holds ? "gets On, which changes nothing now" : "gets Off, which changes nothing now";
    case Change::switches_on:
        return "is switched on";
    case Change::switches_off:
        return "is switched off";
    case Change::is_removed:
        return "is removed";
    case Change::starts_to_open:
        return "starts to open";
    case Change::has_opened:
        return "is open";
    case Change::starts_to_close:
        return "starts to close";
    case Change::has_closed:
        return "is closed";
    case Change::is_pressed:
        return "is pressed";
    case Change::has_gone_in:
        return "is in";
    case Change::is_released:
        return "is out again";
    case Change::breaks:
        return "breaks";
    case Change::starts_up:
        return "starts to rise";
    case Change::starts_down:
        return "starts to sink";
    case Change::starts:
        return "starts";
    case Change::stops:
        return "stops" + place;
    case Change::arrives:
        return "arrives" + place;
    case Change::counts:
        return fmt::format("counts {} of {}", show(happening.number), show(happening.goal));
    case Change::has_inputs:
        return happening.number == happening.goal
                   ? "waits for the global state " + text
                   : fmt::format("has {} of its {} inputs on", show(happening.number), show(happening.goal));
    case Change::unlocks:
        return "opens";
    case Change::sets_global:
        return fmt::format("sets the global state {} to {}", text,
                           global_states[static_cast<std::size_t>(happening.number)]);
    case Change::gets_key:
        return fmt::format("now has {} {}", text, quote(happening.value));
    case Change::is_moved:
        return "is moved with " + text;
    case Change::decides:
        return fmt::format("tests {}: {}", text, holds);
    case Change::makes:
        return "makes one " + std::string(happening.text.substr(0, 64));
    case Change::is_touched:
        return "is touched by the player";
    case Change::catches:
        return holds ? "catches the player, and respawns them" : "catches the player";
    case Change::teleports:
        return "sends the player to " + text;
    case Change::respawns:
        return holds ? "respawns the player" : "respawns all players";
    case Change::ends_map:
        return "ends the map";
    case Change::finds_nothing:
        return fmt::format("finds no entity named {}{}", text,
                           entities.scripts().unseen().empty() ? "" : ", unless a script makes one");
    case Change::doubt:
        return doubt_words(happening);
    }
    return "";
}

std::string_view rule_of(const MapEntities& entities, const Halt& halt) {
    if (halt.kind == Halt::Kind::too_long || halt.kind == Halt::Kind::no_activator) {
        return halt.kind == Halt::Kind::too_long ? "" : "activator-lost";
    }
    const Movement movement = entities.profile(halt.entities.front()).movement;
    const bool is_train = movement == Movement::train || movement == Movement::track_train;
    return is_train && halt.entities.size() == 1 ? "path-invalid" : "trigger-loop";
}

std::string halt_words(const MapEntities& entities, const Halt& halt) {
    const std::string who =
        listed(collect(halt.entities, [&](EntityId id) { return describe(entities[id]); }));
    switch (halt.kind) {
    case Halt::Kind::endless_chain:
        if (rule_of(entities, halt) == "path-invalid") {
            return who + " goes round a ring of stops in no time, which stops the server";
        }
        return fmt::format("{} {} for ever with no delay, which stops the server", who,
                           halt.entities.size() == 1 ? "fires itself" : "fire each other");
    case Halt::Kind::no_activator:
        return who + " is fired with no activator, which stops the server";
    case Halt::Kind::no_free_entity:
        return who + " starts ever more runs, until the game has no free entity and stops";
    default:
        return fmt::format("the run is {}, or of {} {}", limits::run_steps.excess(), limits::run_events.most,
                           limits::run_events.what);
    }
}

} // namespace maplint
