#include "liblint/analysis/known_classes.h"
#include "liblint/analysis/needs/builder.h"
#include "liblint/game/keys.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

/// One key of one entity, as the class that will read it sees it.
struct KeyUse {
    std::string_view classname;
    std::string_view key;
    std::string_view value;
    Cause cause;
    Writer writer;
    const Doubt* doubt = nullptr;
};

class EntityFiles {
public:
    explicit EntityFiles(NeedsBuilder& builder)
        : builder_(builder), entities_(builder.facts().entities()), table_(file_keys()) {}

    void add(EntityId id) {
        const Entity& entity = entities_[id];
        const KnownClass& known = entities_.class_of(id);
        if (entity.damaged) {
            builder_.note_unread(describe(entity), "is damaged");
        }
        if (entity.damaged || known.traits->names_no_files) {
            return;
        }
        const Doubt* doubt = nullptr;
        if (!known.is_stock && known.builtin == nullptr) {
            doubt = is_dropped_class(builder_.facts(), entity.classname) ? &doubts::dropped_class
                                                                         : &doubts::unknown_class;
        } else if (!entities_.is_placed(id)) {
            doubt = &doubts::loaded_entity;
        }
        const bool stored =
            known.is_stock && entities_.is_placed(id) && builder_.facts().map().form != MapForm::source;

        const bool creates = known.traits->passes_keys_on;
        for (const auto& [pair, key] : entities_.pairs_of(id)) {
            if (!creates && !may_name_a_file(pair, key)) {
                continue;
            }
            KeyUse use{entity.classname,
                       pair.key,
                       pair.value,
                       {no_file, &entity, pair.key, entity.location_of(pair)},
                       stored ? Writer::compiled_entity : Writer::mapper,
                       doubt};
            if (creates && pair.key.starts_with('-')) {
                use.classname = entity.get(known.traits->class_key);
                use.key.remove_prefix(1);
                use.doubt = is_stock_class(use.classname) ? doubt : &doubts::unknown_class;
            }
            if (!pair.value.empty()) {
                add_key(use, pair);
            }
        }
    }

private:
    static bool may_name_a_file(const Pair& pair, const KnownKey& key) {
        // "model" on a brush entity is no file.
        return kind_of(pair.value) != AssetKind::other ||
               (key.file != nullptr && *key.file != FileKey::none && !pair.value.starts_with('*'));
    }

    void add_key(KeyUse& use, const Pair& pair) {
        const FileKey* meaning = table_.find(use.classname, use.key);
        if (meaning == nullptr ? kind_of(use.value) == AssetKind::other : *meaning == FileKey::none) {
            return;
        }
        constexpr std::size_t few_keys = 256;
        const Entity& entity = *use.cause.entity;
        if (use.doubt == nullptr && entity.pairs.size() < few_keys &&
            entity.get(pair.hashed_key()) != pair.value) {
            use.doubt = &doubts::repeated_key;
        }
        if (meaning != nullptr) {
            add_known_key(use, *meaning);
        } else if (use.classname != "worldspawn") {
            use.doubt = use.doubt == nullptr ? &doubts::unknown_key : use.doubt;
            add_assets(use);
        }
    }

    void add_known_key(KeyUse& use, FileKey meaning) {
        switch (meaning) {
        case FileKey::model:
        case FileKey::sound:
            add_asset_key(use, meaning == FileKey::sound);
            break;
        case FileKey::icon:
            builder_.add(builder_.resolved("sprites/", use.value, use.writer), {.doubt = use.doubt},
                         use.cause);
            break;
        case FileKey::sound_list:
            if (!extension_of(use.value).empty()) {
                builder_.add(builder_.resolved(list_base_, use.value, Writer::mapper),
                             {Role::sound_list, Delivery::server_only, use.doubt}, use.cause);
            }
            break;
        case FileKey::sky:
            builder_.add_sky(use.value, use.cause, use.doubt);
            break;
        case FileKey::hud_folder:
        case FileKey::custom_hud_folder:
            add_hud(use,
                    meaning == FileKey::hud_folder ? use.classname : use.cause.entity->get("weapon_name"));
            break;
        case FileKey::sentence:
            if (use.value.starts_with('+') || kind_of(use.value) == AssetKind::sound) {
                use.value.remove_prefix(use.value.starts_with('+') ? 1 : 0);
                add_assets(use);
            } else if (use.value != "0") {
                builder_.use_sentence(use.value, use.cause);
            }
            break;
        case FileKey::none:
            break;
        }
    }

    void add_asset_key(KeyUse& use, bool is_sound_key) {
        const AssetKind kind = kind_of(use.value);
        if (kind != AssetKind::other) {
            if ((kind == AssetKind::sound) != is_sound_key) {
                use.doubt = &doubts::other_kind;
            }
            add_assets(use);
        } else if (is_sound_key && use.value.starts_with('!')) {
            builder_.use_sentence(use.value, use.cause);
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
            table_.find(use.classname, use.key) == nullptr) {
            // A key that we do not know may have another base folder.
            const bool is_sprite = kind_of(value) == AssetKind::sprite;
            const Resolved& other = builder_.resolved(is_sprite ? "sprites/" : "", value);
            target = other.located.present() || other.located.obstacle != nullptr ? &other : target;
        }
        builder_.add(*target, asset_request(value, use.doubt), use.cause);
    }

    void add_hud(const KeyUse& use, std::string_view weapon) {
        const std::string value = std::string(use.value).append("/").append(weapon).append(".txt");
        const Resolved& target = builder_.resolved("sprites/", value);
        builder_.add(target,
                     {Role::weapon_hud, Delivery::only_if_listed,
                      traits_of(weapon).is_alias ? &doubts::weapon_alias : use.doubt},
                     use.cause, true);
    }

    NeedsBuilder& builder_;
    const MapEntities& entities_;
    const KeyTable<FileKey>& table_;
    std::string list_base_ = "sound/" + builder_.facts().site().name + "/";
};

} // namespace

void add_entity_files(NeedsBuilder& builder) {
    EntityFiles files(builder);
    for (EntityId id = 0; id < builder.facts().entities().size(); ++id) {
        files.add(id);
    }
}

} // namespace maplint
