#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"

#include <fmt/core.h>

#include <bitset>
#include <cmath>
#include <map>

namespace maplint {

const Rule texture_invalid{"texture-invalid",
                           Severity::error,
                           "A texture's frames, size or alignment are wrong",
                           R"(
Textures whose names start with + or - are frames, numbered from 0 to 9, or from A to J. A gap in the
numbers stops the game as it loads the map. It is a warning when the frames differ in upper and lower
case, and for an infodecal whose texture is not in decals.wad.

It is a warning for a side that is not a multiple of 16, and for over 1,048,576 pixels, or 262,144 in
Half-Life and its mods. For those games the first is an error, if the texture is inside the .bsp.

In a source, it reports a face whose texture axis points out of the face, or whose scale is far too small.
The compile fails on these. It is a warning where the face may be hidden, since the compiler removes such faces,
and on a slope where rounding may save it.
)",
                           {"The map has the textures +0fan and +2fan.", "It has +0fan, +1fan and +2fan."}};

namespace {

constexpr std::size_t frames_in_a_series = 10;

/// The frames 0 to 9, or A to J, of one name.
struct FrameSeries {
    std::string_view some_name;
    std::bitset<frames_in_a_series> frames;
    std::string_view other_case;
};

void check_frames(const TextureList& list, Reporter& report) {
    std::map<std::pair<std::string, char>, FrameSeries> by_name_and_start;
    for (const std::optional<Texture>& texture : list.slots) {
        if (!texture || texture->name.size() < 2 || (texture->name[0] != '+' && texture->name[0] != '-')) {
            continue;
        }
        const char mark = lower(texture->name[1]);
        const char start = is_digit(mark) ? '0' : 'a';
        if (const auto frame = static_cast<std::size_t>(mark - start); frame < frames_in_a_series) {
            FrameSeries& series = by_name_and_start[{lower(texture->name.substr(2)), start}];
            if (!series.some_name.empty() &&
                series.some_name.substr(2) != std::string_view(texture->name).substr(2)) {
                series.other_case = series.some_name;
            }
            series.some_name = texture->name;
            series.frames.set(frame);
        }
    }
    for (const auto& [name_and_start, series] : by_name_and_start) {
        std::size_t gap = 0;
        while (gap < frames_in_a_series && series.frames[gap]) {
            ++gap;
        }
        if ((series.frames >> gap).any()) {
            std::string absent(series.some_name);
            absent[1] = static_cast<char>(name_and_start.second + static_cast<int>(gap));
            report.add(
                texture_invalid, {.subject = lower(absent)},
                fmt::format("the map has the frame {} but not {}, so the game stops as it loads the map",
                            quote(series.some_name), quote(absent)),
                "add that frame to the WAD, or number the frames without a gap; then compile again");
        } else if (!series.other_case.empty()) {
            report.add(texture_invalid, Severity::warning, {.subject = lower(series.some_name)},
                       fmt::format("the frames {} and {} differ in upper and lower case, which stops "
                                   "Half-Life's engine, and may stop this one",
                                   quote(series.other_case), quote(series.some_name)),
                       "give all frames the same case in the WAD, and compile again");
        }
    }
}

void check_sizes(const TextureList& list, const GameLimits& most, Reporter& report) {
    const std::uint64_t most_pixels = most.texture_pixels;
    FindingDraft uneven(report, texture_invalid, Severity::warning);
    bool surely_stops = false;
    FindingDraft large(report, texture_invalid, Severity::warning);
    for (const std::optional<Texture>& texture : list.slots) {
        if (!texture) {
            continue;
        }
        const std::uint64_t pixels = std::uint64_t{texture->width} * texture->height;
        const bool is_uneven = pixels == 0 || texture->width % 16 != 0 || texture->height % 16 != 0;
        surely_stops = surely_stops || (most.are_confirmed && is_uneven && pixels > 0 && texture->embedded);
        if (is_uneven || pixels > most_pixels) {
            (is_uneven ? uneven : large)
                .add({.subject = lower(texture->name)},
                     fmt::format("{} ({} by {})", quote(texture->name), texture->width, texture->height));
        }
    }
    uneven.finish(surely_stops ? Severity::error : Severity::warning,
                  "a texture's sides must be multiples of 16, or the game may refuse the map: " +
                      uneven.list(),
                  "change the size in the WAD, and compile again");
    large.finish(fmt::format("a texture of over {} pixels may crash the game: {}", most_pixels, large.list()),
                 fmt::format("make it {0} by {0} or smaller, and compile again", std::sqrt(most_pixels)));
}

/// The engine takes the mod's WAD and Half-Life's together. None when one of them is not at hand.
std::optional<StringSet> decal_names(const MapFacts& facts) {
    const SearchOrder& search = facts.search();
    const Names& borrowed = facts.game().install.borrowed;
    StringSet names;
    bool is_whole = false;
    for (const Root* root : search.roots) {
        const File* file = search.may_use(root, decal_wad) ? root->find(decal_wad) : nullptr;
        if (file == nullptr) {
            continue;
        }
        const auto& parsed = facts.files().wad_textures(*file);
        if (!parsed.value) {
            return std::nullopt;
        }
        names.insert(parsed.value->begin(), parsed.value->end());
        is_whole |= borrowed.empty() || root->is_named(borrowed.back());
    }
    if (const ViewSet* listed_names =
            search.stock_list != nullptr ? search.stock_list->textures_of(decal_wad) : nullptr) {
        std::ranges::for_each(*listed_names, [&](const auto& texture) { names.emplace(texture.first); });
        is_whole = true;
    }
    return is_whole ? std::optional(std::move(names)) : std::nullopt;
}

void check_decals(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    const std::vector<EntityId> decals = entities.with_key(&ClassTraits::decal_key);
    const std::optional<StringSet> known = decals.empty() ? std::nullopt : decal_names(facts);
    if (!known) {
        return;
    }
    FindingDraft draft(report, texture_invalid, Severity::warning);
    StringSet named;
    for (const EntityId id : decals) {
        const std::string_view key = entities.traits(id).decal_key;
        if (const std::string name = lower(entities[id].get(key)); !known->contains(name)) {
            draft.add({&entities[id], key, {}, name},
                      named.insert(name).second ? std::optional(quote(name)) : std::nullopt);
        }
    }
    draft.finish(fmt::format("decals.wad does not have {}, so {} not shown", draft.list(),
                             counted(draft.sites().size(), "decal is", "decals are")),
                 "choose a texture of decals.wad, or use a thin func_illusionary");
}

void check_texture_forms(const MapFacts& facts, Reporter& report) {
    check_decals(facts, report);
    // A frame that seems absent from a damaged list may only be out of reach.
    if (facts.bsp() != nullptr && facts.bsp()->textures().is_whole()) {
        check_frames(facts.bsp()->textures(), report);
        check_sizes(facts.bsp()->textures(), facts.game().limits, report);
    }
}

} // namespace

RuleFamily texture_form_rules() {
    return {RuleGroup::compiled_map, {&texture_invalid}, check_texture_forms};
}

} // namespace maplint
