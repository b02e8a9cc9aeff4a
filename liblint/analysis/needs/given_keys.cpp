
#include "liblint/analysis/needs/key_files.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

/// What the key means for the class; or, for no sure class, all that it may mean.
std::vector<FileKey> meanings_of(const KeyTable<FileKey>& table, const script::GivenKey& given,
                                 bool is_a_guess) {
    return is_a_guess ? table.meanings_of(given.key) : std::vector{*table.find(given.classname, given.key)};
}

std::optional<script::FileUse> pattern_for(FileKey meaning, std::string value, bool is_a_guess) {
    using Kind = script::FileUse::Kind;
    const AssetKind kind = kind_of(value);
    const bool is_asset = kind != AssetKind::other;
    switch (meaning) {
    case FileKey::model:
    case FileKey::sound:
    case FileKey::sentence:
        // Under a key such as "message", it is more likely a text to show.
        if (!is_asset && (is_a_guess || meaning == FileKey::sentence)) {
            return std::nullopt;
        }
        if (is_asset ? kind == AssetKind::sound : meaning == FileKey::sound) {
            value.erase(0, value.find_first_not_of("*+!"));
            return script::FileUse{Kind::entity_key, "sound/", value};
        }
        return script::FileUse{.kind = Kind::entity_key, .value = value, .is_a_model = true};
    case FileKey::icon:
        return script::FileUse{Kind::entity_key, "sprites/", value};
    case FileKey::sky:
        return script::FileUse{Kind::entity_key, "gfx/env/", value + script::gap_mark + ".tga"};
    case FileKey::hud_folder:
    case FileKey::custom_hud_folder:
        return script::FileUse{Kind::weapon_hud, "sprites/", value + "/" + script::gap_mark + ".txt"};
    case FileKey::sound_list:
        return script::FileUse{Kind::sound_list, "sound/", script::map_name_mark + ("/" + value)};
    case FileKey::none:
        break;
    }
    return std::nullopt;
}

} // namespace

std::vector<script::FileUse> add_given_key(NeedsBuilder& builder, const script::GivenKey& given,
                                           const Cause& cause) {
    const bool is_a_guess =
        given.classname.empty() || builder.game().keys.files.find(given.classname, given.key) == nullptr;
    std::vector<FileKey> meanings = meanings_of(builder.game().keys.files, given, is_a_guess);
    if (meanings.empty() && kind_of(given.value) != AssetKind::other) {
        meanings = {kind_of(given.value) == AssetKind::sound ? FileKey::sound : FileKey::model};
    }
    std::vector<script::FileUse> patterns;
    for (const FileKey meaning : meanings) {
        // Without the weapon's name, any HUD file of the folder may be meant.
        const bool lacks_a_name =
            meaning == FileKey::custom_hud_folder || (meaning == FileKey::hud_folder && is_a_guess);
        if (!script::has_gap(given.value) && !lacks_a_name) {
            const std::string_view value =
                builder.keep({script::with_map_name(given.value, builder.facts().site().name)}).written;
            add_key_files(builder,
                          {given.classname, given.key, value, cause, Writer::other_file,
                           &doubts::created_entity, is_a_guess},
                          &meaning);
        } else if (std::optional<script::FileUse> pattern = pattern_for(meaning, given.value, is_a_guess);
                   pattern && (!is_a_guess || script::has_constant_part(given.value))) {
            pattern->location = given.location;
            patterns.push_back(std::move(*pattern));
        }
    }
    return patterns;
}

} // namespace maplint
