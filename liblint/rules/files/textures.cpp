#include "libbsp/surfaces.h"
#include "liblint/rules/needed_file.h"
#include "liblint/rules/shared_findings.h"

namespace maplint {

const Rule texture_missing{"texture-missing",
                           Severity::error,
                           "A texture is in no WAD",
                           R"(
In a .bsp: the texture is not inside it, and none of the WADs that the map lists has it. Release the WAD too, or
put the texture into the .bsp with the compiler's -wadinclude. A listed WAD that is absent and not needed is
fine. It is a warning when a listed WAD could not be read or may ship with the game, and when no face shows these
textures.

In a source: no listed WAD has a face's texture, a needed WAD is absent, a WAD is damaged, or worldspawn lists none. The
compiler then refuses the map. An absent WAD that is not needed is a warning, unless it has a full path
to a folder of this computer. A WAD that may be on another computer is no finding:
 the textures then show under "Not checked".
)",
                           {"The map has a texture of mymap.wad, which is not in the content folder.",
                            "The map has a texture of mymap.wad, which is in the content folder."}};

namespace {

/// The frames of an animation, such as +0fan and +1fan, are shown through any one of them.
std::string without_frame(std::string_view name) {
    const bool is_frame = name.size() > 2 && (name.starts_with('+') || name.starts_with('-'));
    return is_frame ? name.front() + std::string(name.substr(2)) : std::string(name);
}

/// For each of them that a face has, a point just before the first such face.
ViewMap<Vec3> places_of_textures(const MapFacts& facts, const std::vector<std::string>& names) {
    const BspFile& bsp = *facts.bsp();
    const Records& faces = bsp.records(Lump::faces);
    std::vector<Vec3> origins(bsp.models().size());
    for (const Entity& entity : facts.map().entities) {
        if (const std::size_t model = entity.brush_model.value_or(0); model > 0 && model < origins.size()) {
            origins[model] = entity.origin();
        }
    }
    ViewMap<Vec3> places;
    std::set<const Texture*> seen;
    std::size_t faces_left = faces.size();
    for (std::size_t model = 0; model < origins.size(); ++model) {
        const BrushModel& brushes = bsp.models()[model];
        for (std::int64_t at = 0;
             at < brushes.face_count && faces.has(brushes.first_face + at) && faces_left > 0;
             ++at, --faces_left) {
            const Face face = face_from(faces[brushes.first_face + at]);
            const Texture* texture = texture_of(bsp, face);
            if (texture == nullptr || !seen.insert(texture).second) {
                continue;
            }
            const auto name = std::ranges::lower_bound(names, lower(texture->name));
            if (const std::optional<Surface> surface = name != names.end() && iequals(*name, texture->name)
                                                           ? surface_of(bsp, face)
                                                           : std::nullopt) {
                places[*name] = whole_units(origins[model] + surface->middle() + (surface->normal * 4));
            }
        }
    }
    return places;
}

void finish_textures(const MapFacts& facts, FindingDraft& textures, std::string_view ending) {
    std::vector<std::string> absent;
    std::vector<std::string> unread;
    std::string help = "put the WAD at the top of the content folder, or compile with -wadinclude";
    for (const auto& [key, file] : facts.needs().files) {
        if (file.is_wad && file.located.file == nullptr && file.is_custom()) {
            absent.emplace_back(file.path);
            const std::string otherwise =
                file.located.status == FileStatus::unknown ? why_unknown(facts.search()) : help;
            help = advice_on_stray_copy(facts, file.path).value_or(otherwise);
        } else if (file.is_wad && file.doubt == &doubts::unseen_wad) {
            unread.emplace_back(file.path);
        }
    }
    const bool is_one = textures.labels().size() == 1;
    std::string message = fmt::format("the {} {} {} in no WAD{}", is_one ? "texture" : "textures",
                                      listed(collect(textures.labels(), quote)), is_one ? "is" : "are",
                                      facts.needs().some_wad_is_unread ? " that was read" : "");
    if (!absent.empty()) {
        message += fmt::format("; {} {} not found", listed(absent), absent.size() == 1 ? "was" : "were");
    }
    if (!unread.empty() && facts.needs().some_wad_is_unread) {
        message += fmt::format("; {} could not be read", listed(unread));
    }
    textures.add_labels(absent);
    textures.add_labels(unread);
    textures.finish(message.append(ending), help);
}

void check_textures(const MapFacts& facts, Reporter& report) {
    const Needs& needs = facts.needs();
    const auto is_hidden_wad = [](const auto& file) {
        return file.second.is_wad && file.second.located.access_fault != nullptr;
    };
    if (needs.missing_textures.empty() || std::ranges::any_of(needs.files, is_hidden_wad)) {
        return;
    }
    // Where each WAD is needed, file-missing speaks of an absent one. And the game's own may have any
    // texture.
    const auto is_not_at_hand = [](const auto& file) {
        return file.second.is_wad && file.second.located.file == nullptr;
    };
    const bool is_absent = std::ranges::any_of(
        needs.files, [&](const auto& file) { return is_not_at_hand(file) && file.second.is_custom(); });
    if (facts.game().has.opens_every_wad &&
        (is_absent || (needs.some_wad_is_unread && needs.damaged.empty()))) {
        return;
    }
    const std::optional<StringSet> on_faces = shown_textures(*facts.bsp());
    StringSet shown;
    for (const std::string& name : on_faces.value_or(StringSet{})) {
        shown.insert(without_frame(name));
    }
    const bool some_are_shown =
        !on_faces || std::ranges::any_of(needs.missing_textures, [&](const std::string& name) {
            return shown.contains(without_frame(name));
        });
    FindingDraft textures(report, texture_missing,
                          some_are_shown && !needs.some_wad_is_unread ? Severity::error : Severity::warning);
    const ViewMap<Vec3> places = places_of_textures(facts, needs.missing_textures);
    for (const std::string& name : needs.missing_textures) {
        const Vec3* spot = places.find(name);
        textures.add({.entity = facts.map().world(),
                      .key = "wad",
                      .subject = name,
                      .spot = spot != nullptr ? std::optional(*spot) : std::nullopt},
                     name);
    }
    finish_textures(facts, textures,
                    some_are_shown ? "" : "; no face shows them, so the game may do without");
}

} // namespace

RuleFamily texture_rules() {
    return {RuleGroup::files, {&texture_missing}, check_textures};
}

} // namespace maplint
