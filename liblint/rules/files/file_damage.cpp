#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule file_damaged{"file-damaged",
                            Severity::error,
                            "A file does not hold what its name says",
                            R"(
A model or sprite is cut short, or is another kind of file: often a web page from a failed download, or a
picture with a new name. The game stops, or shows its error model. The game's own files are not checked.

It is a warning for a model that is not of version 10, for a sound that is empty, cut short or of no known format, for
a sky image that is not a whole TGA of 24 or 32 bits, and for a file that the game may never load. An MP3
that is named .wav is fine, since Sven Co-op goes by the content. In Half-Life and its mods it is a warning for any
sound but a mono PCM WAV of 8 or 16 bits.
)",
                            {R"(env_sprite "model" "sprites/glow.spr"
The file is a PNG image that was renamed.)",
                             R"(env_sprite "model" "sprites/glow.spr"
A sprite tool made the file from that image.)"}};

bool is_sky_image(std::string_view key) {
    return key.starts_with("gfx/env/") && key.ends_with(".tga");
}

std::string_view effect_of(AssetKind kind, bool is_fatal) {
    if (kind == AssetKind::sound) {
        return "nothing may be heard";
    }
    if (kind == AssetKind::other) {
        return "maybe the sky does not show";
    }
    return is_fatal ? "the game stops, or shows an error model" : "maybe the game cannot load it";
}

/// Why the game may never load the file, or null.
const Doubt* doubt_about(const Needs& needs, std::string_view key, const NeededFile& file) {
    if (needs.is_replaced(key)) {
        return &doubts::replaced;
    }
    return needs.best_reference(file).cause.purpose == &purposes::declared ? &doubts::only_declared
                                                                           : file.doubt;
}

std::optional<Damage> damage_of(const Game& game, const Parsed<Asset>& parsed, const Reference& reference) {
    if (!parsed.value) {
        // A model that cannot be opened hides other files too, so `syntax` speaks of it.
        return reference.request.role == Role::model ? std::nullopt
                                                     : std::optional(Damage{"it " + parsed.damage});
    }
    // A script may send a sequence file to players, but no entity can show one.
    if (parsed.value->is_sequence_file && reference.cause.entity != nullptr) {
        return Damage{"it holds only animations of another model", true};
    }
    // Music in media/ goes through another player.
    const std::string_view path = reference.target->key;
    if (!game.has.sound_formats && !parsed.value->damage && !parsed.value->is_plain_wave &&
        kind_of(path) == AssetKind::sound && path.starts_with("sound/") &&
        reference.cause.purpose != &purposes::declared) {
        return Damage{fmt::format("{} plays only mono PCM WAVs of 8 or 16 bits", game.title), false,
                      "save it in that form"};
    }
    return parsed.value->damage;
}

/// The sides of one sky that have the same fault are one finding.
using SkySides = std::map<std::pair<std::string_view, std::string>, FindingDraft>;

void check_file_damage(const MapFacts& facts, Reporter& report) {
    const Needs& needs = facts.needs();
    SkySides skies;
    for (const auto& [key, file] : needs.files) {
        const AssetKind kind = kind_of(key);
        if (file.located.status != FileStatus::found || file.is_script ||
            (kind == AssetKind::other && !is_sky_image(key))) {
            continue;
        }
        const Reference& reference = needs.best_reference(file);
        const std::optional<Damage> damage =
            damage_of(facts.game(), facts.files().asset(*file.located.file), reference);
        if (!damage) {
            continue;
        }
        const FaultSite site{.subject = std::string(key), .file = file.located.file->display()};
        if (kind == AssetKind::other) {
            const std::string_view sky = key.substr(0, key.size() - std::string_view("up.tga").size());
            skies.try_emplace({sky, damage->words}, report, file_damaged, Severity::warning)
                .first->second.add(site, std::string(file.path));
            continue;
        }
        const Doubt* doubt = doubt_about(needs, key, file);
        const Severity unsure =
            doubt != nullptr && doubt->is_hardly_loaded ? Severity::note : Severity::warning;
        report.add(file_damaged, damage->is_fatal && doubt == nullptr ? Severity::error : unsure, site,
                   doubt != nullptr ? fmt::format("{} cannot be used, though {}: {}", file.path, doubt->words,
                                                  damage->words)
                                    : fmt::format("{} cannot be used, so {}: {}", file.path,
                                                  effect_of(kind, damage->is_fatal), damage->words),
                   fmt::format("needed as {}; {}", needs.chain(reference.cause), damage->cure));
    }
    for (auto& [sky_and_fault, sides] : skies) {
        const std::size_t count = sides.labels().size();
        sides.finish(fmt::format("{} cannot be used, so {}: {}", sides.list(),
                                 effect_of(AssetKind::other, false), sky_and_fault.second),
                     fmt::format("save {} as a TGA of 24 bits", count == 1 ? "it" : "each side"));
    }
}

} // namespace

RuleFamily file_damage_rules() {
    return {RuleGroup::files, {&file_damaged}, check_file_damage};
}

} // namespace maplint
