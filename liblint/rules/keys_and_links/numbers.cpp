#include "libmap/base/numbers.h"

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/content/asset_path.h"
#include "libmap/formats/mess.h"

namespace maplint {
namespace {

constexpr Rule offset_positive{
    "offset-positive",
    Severity::error,
    "A catch's offset is above 0",
    R"(
The catch's line is at the height of the catch, or of what it watches, plus the offset. The offset must be
negative. With a positive one, players who stand there are under the line and are caught. The help gives
an origin and an offset that keep the line where it is.
)",
    {R"(trigger_fall_catch "offset" "64")", R"(trigger_fall_catch "offset" "-64")"}};

constexpr Rule scantime_too_low{
    "scantime-too-low",
    Severity::error,
    "A catch's scantime is below 0.01",
    R"(
The script uses 0.1 in place of a value under 0.01, so the catch is slower than you asked for. 0.01 itself
is allowed.
)",
    {R"(trigger_fall_catch "scantime" "0.005")", R"(trigger_fall_catch "scantime" "0.01")"}};

constexpr Rule value_not_number{
    "value-not-number",
    Severity::error,
    "A value that must be a number is not one",
    R"(
The game reads as much of a number as it can and ignores the rest: "0,5" and "abc" are both 0. The finding
says which number the game reads. It is an error on trigger_fall_catch and trigger_hurt. It is a warning
where an FGD says that the key is a number, and a note there if only one stray character follows the number.
)",
    {R"(trigger_fall_catch "cooldown" "0,5")", R"(trigger_fall_catch "cooldown" "0.5")"},
    Met::if_it_is_seen};

constexpr Rule value_out_of_range{
    "value-out-of-range",
    Severity::warning,
    "A value is too high or too low",
    R"(
On a catch, "pitch" is a whole number from 1 to 255. "health" is the volume: it is at most 10, and 0 means
10. A negative "radius" or "cooldown" is taken as 0.

This also reports a "scversion2" above 526, or above the version of the API file, since an older game
refuses the map; a "percent_of_players" above 1, since 1 means all players; a "minhullsize" above the
"maxhullsize"; a volume that the engine refuses; and a game_text of over 511 bytes. And it reports a monster that is
pitched by 45 degrees or more, gibs at 20 times their size, and a "listener" of "Player" for "player".

In Half-Life, Opposing Force and Team Fortress, a line of a game_text holds 79 bytes. In a game whose code is known, it is an error
for a corpse to have a "pose" that its class lacks.
)",
    {R"(trigger_fall_catch "pitch" "300")", R"(trigger_fall_catch "pitch" "255")"},
    Met::if_it_acts};

std::string advice_on_number(std::string_view value) {
    const std::string dotted = replace_all(value, ",", ".");
    return read_float(dotted).whole ? "write " + quote(trim(dotted))
                                    : "write a plain number, with a dot for decimals";
}

/// The map may work as it is, so the advice leaves the line where it is.
std::string advice_on_offset(const Entity& entity, double offset) {
    constexpr double usual_offset = -8;
    if (const std::string_view watch = entity.get("watch"); !watch.empty()) {
        return fmt::format(
            "to keep the line where it is, watch an entity that is {} units higher than {}, and "
            "write \"offset\" \"{}\"",
            show(offset - usual_offset), quote(watch), show(usual_offset));
    }
    return fmt::format(R"(to keep the line at z {}, write "origin" "{}" and "offset" "{}")",
                       show(entity.origin().z + offset), show(entity.origin() + up(offset - usual_offset)),
                       show(usual_offset));
}

/// The comparison is in 32-bit floats, as in the script.
double as_run(const fgd::NumberSpec& spec, double value) {
    return static_cast<float>(value) < static_cast<float>(spec.lowest) ? spec.instead_of_lower
                                                                       : std::min(value, spec.highest);
}

void check_builtin_number(const Entity& entity, const fgd::BuiltinClass& builtin, const fgd::NumberSpec& spec,
                          const Pair& pair, Reporter& report) {
    const FaultSite at{&entity, pair.key};
    const Reading<double> written = read_float(pair.value);
    const double read = spec.is_integer ? read_int(pair.value).value : written.value;
    const double run = as_run(spec, read);
    const bool is_catch = entity.classname == fgd::fall_catch::classname;
    if (!written.whole || !std::isfinite(static_cast<float>(written.value))) {
        const fgd::Property* property = builtin.property(pair.key);
        const double intended =
            property != nullptr && is_catch ? read_float(property->default_value.value_or("0")).value : 0;
        // A volume of 0 means the default.
        if (!trim(pair.value).empty() || (run != intended && pair.key != "health")) {
            report.add(value_not_number, at,
                       fmt::format("{} is {}, which is not a number; the game reads {}{}", quote(pair.key),
                                   quote(pair.value), show(read),
                                   run != read ? " and uses " + show(run) : ""),
                       advice_on_number(pair.value));
        }
    } else if (is_catch && pair.key == "offset" && read > 0) {
        report.add(
            offset_positive, at,
            fmt::format("\"offset\" is {}, and must be below 0; a player who stands at the catch, or on "
                        "what it watches, is caught",
                        show(read)),
            advice_on_offset(entity, read));
    } else if (is_catch && pair.key == "scantime" && run != read) {
        report.add(
            scantime_too_low, at,
            fmt::format("\"scantime\" is {}, which is below 0.01, so it runs as {}", show(read), show(run)),
            "write \"0.01\" for the fastest scan");
    } else if (run != written.value) {
        const std::string range = std::isfinite(spec.highest)
                                      ? fmt::format("from {} to {}", show(spec.lowest), show(spec.highest))
                                      : "of 0 or more";
        report.add(value_out_of_range, at,
                   fmt::format("{} is {}, and runs as {}", quote(pair.key), trim(pair.value), show(run)),
                   fmt::format("write a {}number {}", spec.is_integer ? "whole " : "", range));
    }
}

void check_described_number(const Entity& entity, const Pair& pair, Reporter& report) {
    const Reading<double> reading = read_float(pair.value);
    if (reading.whole || pair.key.starts_with('_') || pair.key.starts_with("zhlt_")) {
        return;
    }
    // An FGD's "integer" is also how it types some vectors, and a few keys that take names.
    const bool is_vector = read_float(before(trim(pair.value), " ")).whole;
    if (!is_vector && !trim(pair.value).empty() && entity.find(pair.key) == &pair) {
        // As in "128S", where only a stray letter is lost.
        const bool is_read_as_meant =
            read_float(pair.value.substr(0, pair.value.size() - 1)).whole && reading.value != 0;
        report.add(value_not_number, is_read_as_meant ? Severity::note : Severity::warning,
                   {.entity = &entity,
                    .key = pair.key,
                    .subject = std::string(pair.value),
                    .merge = Merge::same_key},
                   fmt::format("{} is {}, which is not a number; the game reads {}", quote(pair.key),
                               quote(pair.value), show(reading.value)),
                   advice_on_number(pair.value));
    }
}

void check_hull_size(const Entity& entity, Reporter& report) {
    const Vec3 least = read_vector(entity.get("minhullsize"));
    const Vec3 most = read_vector(entity.get("maxhullsize"));
    if (least.x > most.x || least.y > most.y || least.z > most.z) {
        report.add(
            value_out_of_range, {.entity = &entity, .key = "minhullsize", .is_met_anyway = true},
            fmt::format(
                R"("minhullsize" is {}, which is above the "maxhullsize" of {}, so the game may stop with "backwards mins/maxs")",
                show(least), show(most)),
            "put the smaller number of each axis in \"minhullsize\"");
    }
}

void check_game_version(const MapFacts& facts, const Entity& world, Reporter& report) {
    const std::int32_t wanted = world.integer("scversion2");
    const script::GameApi* api = wanted > 0 ? facts.script_api() : nullptr;
    const std::int32_t newest = api != nullptr ? api->game_version : facts.game().limits.newest_version;
    if (wanted > newest) {
        report.add(
            value_out_of_range, {&world, "scversion2"},
            fmt::format(
                "\"scversion2\" is {}, and a game older than that refuses the map; the newest known is {}",
                wanted, newest),
            fmt::format("write {} or lower", newest));
    }
}

void check_stock_ranges(const Game& game, const Entity& entity, const ClassTraits& traits, Reporter& report) {
    if (const double volume = traits.volume.name.empty() ? 0 : entity.number(traits.volume.name);
        volume > traits.volume.most) {
        const bool moves_quietly =
            entity.classname.starts_with("func_") && std::ranges::none_of(entity.pairs, [](const Pair& pair) {
                return is_one_of(pair.key, {"movesnd", "stopsnd", "sounds", "noise", "noise1"}) &&
                       !pair.value.empty() && pair.value != "0";
            });
        report.add(value_out_of_range, moves_quietly ? Severity::note : Severity::warning,
                   {.entity = &entity, .key = traits.volume.name, .merge = Merge::same_key},
                   fmt::format("{} is {}, and the engine may refuse a sound that is louder than {}",
                               quote(traits.volume.name), show(volume), show(traits.volume.most)),
                   fmt::format("write a number from 0 to {}", show(traits.volume.most)));
    }
    if (const std::size_t size = traits.shown_text_key.empty() ? 0 : entity.get(traits.shown_text_key).size();
        size > game.limits.shown_text_bytes) {
        report.add(
            value_out_of_range, {&entity, traits.shown_text_key},
            fmt::format("this text has {} bytes and one message holds {}, so it is cut, or stops the server",
                        size, game.limits.shown_text_bytes),
            "make it shorter, or share it between two entities");
    }
    if (const double share = traits.map_key.empty() ? 0 : entity.number("percent_of_players"); share > 1) {
        report.add(
            value_out_of_range, {&entity, "percent_of_players"},
            fmt::format("\"percent_of_players\" is {}, and 1 means all players, so there may never be enough",
                        show(share)),
            fmt::format("write {}", quote(show(std::min(share / 100, 1.0)))));
    }
    if (traits.is_loose) {
        check_hull_size(entity, report);
    }
}

void check_lines(const Game& game, const Entity& entity, std::string_view key, Reporter& report) {
    const std::string text = replace_all(entity.get(key), "\\n", "\n");
    for (const std::string_view line : split(text, '\n')) {
        if (line.size() > game.limits.shown_line_bytes) {
            report.add(value_out_of_range, {&entity, key, {}, "line"},
                       fmt::format("a line of this text has {} bytes and the game has room for {}, so it can "
                                   "crash the player's game",
                                   line.size(), game.limits.shown_line_bytes),
                       "break the line with \\n");
            return;
        }
    }
}

void check_pose(const Game& game, const Entity& entity, int poses, Reporter& report) {
    if (const std::int32_t pose = entity.integer("pose"); pose < 0 || pose >= poses) {
        report.add(
            value_out_of_range, game.has.known_classes ? Severity::error : Severity::warning,
            {.entity = &entity, .key = "pose", .is_met_anyway = true},
            fmt::format(
                "\"pose\" is {}, and a {} has only {} poses, so the game reads past its list and can crash",
                pose, entity.classname, poses),
            fmt::format("write a number from 0 to {}", poses - 1));
    }
}

/// Values that the game takes, and that no mapper means.
void check_odd_values(const Game& game, const Entity& entity, const ClassTraits& traits, Reporter& report) {
    constexpr double steep = 45;
    if (const Vec3 angles = traits.body ? entity.angles() : Vec3{};
        std::abs(std::remainder(angles.x, 360)) >= steep && entity.find("angles") != nullptr) {
        report.add(value_out_of_range, {.entity = &entity, .key = "angles", .merge = Merge::same_key},
                   fmt::format("the first number of \"angles\" is the pitch, so this {} leans by {} degrees",
                               entity.classname, show(std::abs(std::remainder(angles.x, 360)))),
                   fmt::format("to turn it, write \"0 {} 0\"", show(angles.y != 0 ? angles.y : angles.x)));
    }
    constexpr double huge = 20;
    // Half-Life draws a model at its own size, whatever its scale is.
    if (!traits.gib_key.empty() && game.has.extended_entities &&
        kind_of(entity.get(traits.gib_key)) == AssetKind::model && entity.number("scale") >= huge) {
        report.add(value_out_of_range, {.entity = &entity, .key = "scale", .merge = Merge::same_key},
                   fmt::format("\"scale\" is {}, so each gib may be that many times its size",
                               show(entity.number("scale"))),
                   "write 1 for their own size");
    }
    if (const std::string_view listener = traits.listener_key.empty() ? "" : entity.get(traits.listener_key);
        iequals(listener, "player") && listener != "player") {
        report.add(value_out_of_range,
                   {.entity = &entity, .key = traits.listener_key, .merge = Merge::same_key},
                   fmt::format("{} is {}, which is no class, so the speaker does not look at players",
                               quote(traits.listener_key), quote(listener)),
                   "write \"player\"");
    }
}

void check_numbers(const MapFacts& facts, Reporter& report) {
    if (const Entity* world = facts.map().world()) {
        check_game_version(facts, *world, report);
    }
    const MapEntities& entities = facts.entities();
    for (EntityId id = 0; id < entities.size(); ++id) {
        const Entity& entity = entities[id];
        const KnownClass& known = entities.class_of(id);
        if (!entity.is_read_whole()) {
            continue;
        }
        const auto is_known = [&entity](const Pair& pair) {
            return !entity.waits_for_mess || !has_mess_expression(pair.value);
        };
        if (known.is_stock && !entity.waits_for_mess) {
            check_stock_ranges(facts.game(), entity, *known.traits, report);
            check_odd_values(facts.game(), entity, *known.traits, report);
            if (!known.traits->shown_text_key.empty() && facts.game().limits.shown_line_bytes > 0) {
                check_lines(facts.game(), entity, known.traits->shown_text_key, report);
            }
            if (known.traits->poses > 0 && !facts.game().has.extended_entities) {
                check_pose(facts.game(), entity, known.traits->poses, report);
            }
        }
        if (known.builtin != nullptr) {
            for (const fgd::NumberSpec& spec : known.builtin->numbers) {
                if (const Pair* pair = entity.find(spec.key); pair != nullptr && is_known(*pair)) {
                    check_builtin_number(entity, *known.builtin, spec, *pair, report);
                }
            }
        } else if (known.described != nullptr && !known.traits->has_free_keys) {
            for (const auto& [pair, key] : entities.pairs_of(id)) {
                if (key.is_described_as_number && is_known(pair)) {
                    check_described_number(entity, pair, report);
                }
            }
        }
    }
}

} // namespace

RuleFamily number_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&offset_positive, &scantime_too_low, &value_not_number, &value_out_of_range},
            .check_map = check_numbers,
            .judges_fragments = true};
}

} // namespace maplint
