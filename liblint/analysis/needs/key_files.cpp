#include "liblint/analysis/needs/key_files.h"

#include "libmap/content/asset_path.h"
#include <array>

namespace maplint {
namespace {

class KeyFiles {
public:
    explicit KeyFiles(NeedsBuilder& builder) : builder_(builder) {}

    void add(KeyUse& use, const FileKey* meaning) {
        if (meaning != nullptr) {
            add_known_key(use, *meaning);
        } else if (use.classname != "worldspawn") {
            use.doubt = use.doubt == nullptr ? &doubts::unknown_key : use.doubt;
            add_assets(use);
        }
    }

private:
    void add_file(const KeyUse& use, const Resolved& target, const FileRequest& request,
                  bool case_is_free = false) {
        if (!use.is_a_guess ||
            (target.located.file != nullptr && !builder_.needs().files.contains(target.key))) {
            builder_.add(target, request, use.cause, case_is_free);
        }
    }

    void use_sentence(const KeyUse& use) {
        if (!use.is_a_guess) {
            builder_.use_sentence(use.value, use.cause);
        }
    }

    void add_known_key(KeyUse& use, FileKey meaning) {
        switch (meaning) {
        case FileKey::model:
        case FileKey::sound:
            add_asset_key(use, meaning == FileKey::sound);
            break;
        case FileKey::icon:
            add_file(use, builder_.resolved("sprites/", use.value, use.writer), {.doubt = use.doubt});
            break;
        case FileKey::sound_list:
            if (!extension_of(use.value).empty()) {
                add_file(use,
                         builder_.resolved("sound/" + builder_.facts().site().name + "/", use.value,
                                           Writer::mapper),
                         {Role::sound_list, Delivery::server_only, use.doubt});
            }
            break;
        case FileKey::sky:
            // A blank name is meant as none, and the game then shows its default sky.
            if (!trim(use.value).empty() && (!use.is_a_guess || has_sky(use.value))) {
                builder_.add_sky(use.value, use.cause, use.doubt);
            }
            break;
        case FileKey::hud_folder:
        case FileKey::custom_hud_folder:
            add_hud(use, meaning == FileKey::hud_folder || use.cause.entity == nullptr
                             ? use.classname
                             : use.cause.entity->get("weapon_name"));
            break;
        case FileKey::sentence:
            if (use.value.starts_with('+') || kind_of(use.value) == AssetKind::sound) {
                use.value.remove_prefix(use.value.starts_with('+') ? 1 : 0);
                add_assets(use);
            } else if (use.value != "0") {
                use_sentence(use);
            }
            break;
        case FileKey::none:
            break;
        }
    }

    bool has_sky(std::string_view name) const {
        return std::ranges::any_of(std::array{"up.tga", "up.bmp"}, [&](const char* top) {
            return builder_.resolved("gfx/env/", std::string(name) + top).located.file != nullptr;
        });
    }

    void add_asset_key(KeyUse& use, bool is_sound_key) {
        const AssetKind kind = kind_of(use.value);
        if (kind != AssetKind::other) {
            if ((kind == AssetKind::sound) != is_sound_key) {
                use.doubt = &doubts::other_kind;
            }
            add_assets(use);
        } else if (is_sound_key && use.value.starts_with('!')) {
            use_sentence(use);
        } else if (use.classname == fgd::fall_catch::classname) {
            add_asset(use, "sound/", use.value);
        } else if (contains(use.value, "/") || (is_sound_key && lacks_only_extension(use.value))) {
            use.doubt = &doubts::no_extension;
            add_asset(use, is_sound_key ? "sound/" : "", use.value);
        }
    }

    bool lacks_only_extension(std::string_view sound) const {
        return !is_digit(sound.front()) &&
               builder_.facts().search().locate("sound/" + std::string(sound) + ".wav").present();
    }

    void add_assets(KeyUse& use) {
        const auto add_one = [&](std::string_view value) {
            const AssetKind kind = kind_of(value);
            if (kind != AssetKind::other) {
                add_asset(use, kind == AssetKind::sound ? "sound/" : "", value);
            }
        };
        if (contains(use.value, ";")) {
            std::ranges::for_each(split(use.value, ';'), add_one);
        } else {
            add_one(use.value);
        }
    }

    void add_asset(KeyUse& use, std::string_view base, std::string_view value) {
        if (!base.empty() && value.starts_with('!')) {
            use.doubt = &doubts::sentence_mark;
        }
        if (!base.empty() && (value.starts_with('*') || value.starts_with('!') || value.starts_with('+'))) {
            value.remove_prefix(1);
        }
        const Resolved* target = &builder_.resolved(base, value, use.writer);
        if (use.doubt != nullptr && !target->located.present() &&
            builder_.game().keys.files.find(use.classname, use.key) == nullptr) {
            // A key that we do not know may have another base folder.
            const bool is_sprite = kind_of(value) == AssetKind::sprite;
            const Resolved& other = builder_.resolved(is_sprite ? "sprites/" : "", value);
            target = other.located.present() || other.located.access_fault != nullptr ? &other : target;
        }
        add_file(use, *target, asset_request(value, use.doubt));
    }

    void add_hud(const KeyUse& use, std::string_view weapon) {
        const std::string value = std::string(use.value).append("/").append(weapon).append(".txt");
        const Resolved& target = builder_.resolved("sprites/", value);
        add_file(use, target,
                 {Role::weapon_hud, Delivery::only_if_listed,
                  builder_.game().classes.traits_of(weapon).is_alias ? &doubts::weapon_alias : use.doubt},
                 true);
    }

    NeedsBuilder& builder_;
};

} // namespace

void add_key_files(NeedsBuilder& builder, KeyUse use, const FileKey* meaning) {
    KeyFiles(builder).add(use, meaning);
}

} // namespace maplint
