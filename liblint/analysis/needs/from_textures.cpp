#include "liblint/analysis/needs/builder.h"
#include "libmap/content/asset_path.h"

#include <algorithm>

namespace maplint {
namespace {

/// Removes the textures that the WAD has. False when its textures are not known.
bool take_supplied(NeedsBuilder& builder, const Resolved& wad, std::vector<std::string>& textures) {
    const SearchOrder& search = builder.facts().search();
    if (const ViewSet* stock =
            search.stock_list != nullptr ? search.stock_list->textures_of(wad.key) : nullptr) {
        std::erase_if(textures, [&](const std::string& texture) { return stock->contains(texture); });
        return true;
    }
    if (wad.located.file == nullptr) {
        return wad.located.status == FileStatus::missing;
    }
    const auto& parsed = builder.facts().files().wad_textures(*wad.located.file);
    if (!parsed.value) {
        builder.needs().damaged.push_back({wad.located.file, parsed.damage});
        return false;
    }
    std::erase_if(textures, [&](const std::string& texture) {
        return std::ranges::binary_search(*parsed.value, texture);
    });
    return true;
}

struct ExternalTextures {
    std::vector<std::string> names;
    bool is_whole = false;
};

ExternalTextures external_textures(NeedsBuilder& builder) {
    std::vector<std::string> names;
    const TextureList& list = builder.facts().bsp()->textures();
    const bool is_whole = list.is_whole();
    for (const std::optional<Texture>& texture : list.slots) {
        if (texture && !texture->embedded && !texture->name.empty()) {
            names.push_back(lower(texture->name));
        }
    }
    if (!is_whole) {
        builder.note_gap("the map's list of textures");
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return {std::move(names), is_whole};
}

/// Half-Life and its mods stop for each WAD that the map names, used or not.
void add_wads_of_other_games(NeedsBuilder& builder, const std::vector<std::string>& names,
                             const Cause& cause) {
    for (const std::string& name : names) {
        if (const Resolved& wad = builder.resolved("", name);
            wad.located.status == FileStatus::found && !builder.needs().files.contains(wad.key) &&
            !is_among(name, builder.game().server.spray_wads)) {
            builder.add(wad, {.delivery = Delivery::only_if_listed, .doubt = &doubts::other_game}, cause);
        }
    }
}

} // namespace

void add_wads(NeedsBuilder& builder) {
    const Entity* world = builder.facts().map().world();
    if (builder.facts().bsp() == nullptr || world == nullptr) {
        return;
    }
    Needs& needs = builder.needs();
    auto [textures, is_whole] = external_textures(builder);
    const Pair* pair = world->find("wad");
    const auto add = [&](const Resolved& wad, const Doubt* doubt) {
        const FileId id = builder.add(wad, {.delivery = Delivery::only_if_listed, .doubt = doubt},
                                      {no_file, world, "wad", world->location_of(*pair)});
        needs.files.at(id).is_wad = true;
    };
    const bool opens_all = builder.game().has.opens_every_wad;
    const bool opens_none = textures.empty() && is_whole;
    std::vector<const Resolved*> unseen;
    std::vector<std::string> named;
    StringSet tried;
    for (const std::string_view written : split(world->get("wad"), ';')) {
        const std::string name =
            std::string(file_name_of(written)) + (iends_with(written, ".wad") ? "" : ".wad");
        const bool is_skipped =
            opens_all ? is_among(name, builder.game().server.spray_wads) : textures.empty() && is_whole;
        if (is_absolute(name) || !tried.insert(lower(name)).second) {
            continue;
        }
        named.push_back(name);
        if (is_skipped) {
            continue;
        }
        const Resolved& wad = builder.resolved("", name);
        if (opens_all) {
            add(wad, opens_none ? &doubts::idle_wad : nullptr);
            needs.some_wad_is_unread |= !textures.empty() && !take_supplied(builder, wad, textures);
            continue;
        }
        const std::size_t unresolved = textures.size();
        const bool was_read = take_supplied(builder, wad, textures);
        if (textures.size() < unresolved) {
            add(wad, needs.some_wad_is_unread ? &doubts::earlier_wad : nullptr);
        } else if (!was_read || !wad.located.present() || !is_whole) {
            unseen.push_back(&wad);
        }
        needs.some_wad_is_unread |= !was_read;
    }
    if (!textures.empty() || !is_whole) {
        for (const Resolved* wad : unseen) {
            add(*wad, &doubts::unseen_wad);
        }
    }
    if (builder.facts().site().game_is_a_guess && pair != nullptr) {
        add_wads_of_other_games(builder, named, {no_file, world, "wad", world->location_of(*pair)});
    }
    needs.missing_textures = std::move(textures);
}

} // namespace maplint
