#include "liblint/analysis/compile/source_textures.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/nearest.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

std::string unfound_words(const SourceTextures& textures) {
    return fmt::format(
        "the {} {}", textures.unfound.size() == 1 ? "texture" : "textures",
        listed(collect(textures.unfound, [](const UsedTexture& used) { return quote(used.name); })));
}

std::string help_on_wad(const MapFacts& facts, const ListedWad& wad) {
    if (wad.state == ListedWad::State::damaged) {
        return "replace it with an undamaged copy";
    }
    std::vector<std::string_view> others = facts.search().paths_in("");
    if (const Root* beside = facts.layout().beside) {
        std::ranges::for_each(beside->files_in(""),
                              [&](const File* file) { others.emplace_back(file->path); });
    }
    std::erase_if(others, [](std::string_view path) { return !iends_with(path, ".wad"); });
    return suggest(nearest(file_name_of(wad.written), others),
                   "put the WAD there, or change the editor's list of WADs");
}

/// False when all the listed WADs were read, or may be read elsewhere.
bool check_listed_wads(const MapFacts& facts, const SourceTextures& textures, Reporter& report) {
    const bool is_needed = !textures.unfound.empty() && !textures.is_in_doubt();
    bool any = false;
    for (const ListedWad& wad : textures.wads) {
        if (wad.state != ListedWad::State::absent && wad.state != ListedWad::State::damaged) {
            continue;
        }
        any = true;
        const bool is_absent = wad.state == ListedWad::State::absent;
        const std::string fault = fmt::format("the WAD {} {}", quote(wad.written),
                                              is_absent ? "was not found" : "cannot be read: " + wad.damage);
        report.add(
            texture_missing,
            is_needed || wad.is_full_path || !is_absent ? Severity::error : Severity::warning,
            {.entity = facts.map().world(),
             .key = "wad",
             .subject = lower(file_name_of(wad.written)),
             .items = is_needed ? collect(textures.unfound, &UsedTexture::name) : std::vector<std::string>{}},
            is_needed ? fmt::format("{}, so the compiler refuses the map; no other WAD has {}", fault,
                                    unfound_words(textures))
                      : fault + ", and the compiler stops at a WAD that it cannot open, even if the map has "
                                "none of its textures",
            help_on_wad(facts, wad));
    }
    return any;
}

void check_source_wads(const MapFacts& facts, Reporter& report) {
    const SourceTextures& textures = facts.source_textures();
    if (check_listed_wads(facts, textures, report) || textures.unfound.empty() || textures.is_in_doubt()) {
        return;
    }
    const Entity* world = facts.map().world();
    if (textures.wads.empty()) {
        report.add(texture_missing,
                   {.entity = world, .key = "wad", .items = collect(textures.unfound, &UsedTexture::name)},
                   "worldspawn has no key \"wad\", so the compiler refuses the map; it needs " +
                       unfound_words(textures),
                   "add the WADs to the editor's list, and export the map again");
        return;
    }
    NameSuggester suggester({textures.available.begin(), textures.available.end()});
    for (const auto& [name, solid, face, faces] : textures.unfound) {
        const std::string_view otherwise =
            kind_of_texture(name).is_lit
                ? "add its WAD to the editor's list, or replace the texture"
                : "add the compiler's own WAD, such as zhlt.wad, to the editor's list";
        report.add(texture_missing,
                   {.entity = world,
                    .key = "wad",
                    .location = solid->location_of(*face),
                    .subject = name,
                    .spot = solid->position()},
                   fmt::format("the texture {} is in no listed WAD, so the compiler refuses the map; it is "
                               "on {}, first on {}",
                               quote(face->texture), counted(faces, "face"), solid->words()),
                   suggest(suggester.nearest(name), otherwise));
    }
}

} // namespace

RuleFamily source_wad_rules() {
    return {
        .group = RuleGroup::compiled_map, .check_map = check_source_wads, .also_reports = {&texture_missing}};
}

} // namespace maplint
