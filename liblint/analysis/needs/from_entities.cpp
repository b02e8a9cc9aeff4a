#include "liblint/analysis/known_classes.h"
#include "liblint/analysis/needs/key_files.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

class EntityFiles {
public:
    explicit EntityFiles(NeedsBuilder& builder)
        : builder_(builder), entities_(builder.facts().entities()), table_(builder.game().keys.files) {}

    void add(EntityId id) {
        const Entity& entity = entities_[id];
        const KnownClass& known = entities_.class_of(id);
        if (entity.damaged) {
            builder_.note_unread(describe(entity),
                                 entity.waits_for_mess || builder_.facts().map().waits_for_mess
                                     ? "is not known until MESS has run"
                                     : "is damaged");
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
        for (const Pair& pair : entity.pairs) {
            if (!creates && !may_name_a_file(entity, pair)) {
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
                use.doubt = builder_.game().classes.is_stock(use.classname) ? doubt : &doubts::unknown_class;
            }
            if (!pair.value.empty()) {
                add_key(use, pair);
            }
        }
    }

private:
    bool may_name_a_file(const Entity& entity, const Pair& pair) const {
        // "model" on a brush entity is no file.
        return kind_of(pair.value) != AssetKind::other ||
               (!pair.value.starts_with('*') && table_.find(entity.classname, pair.hashed_key()) != nullptr);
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
        add_key_files(builder_, use, meaning);
    }

    NeedsBuilder& builder_;
    const MapEntities& entities_;
    const KeyTable<FileKey>& table_;
};

} // namespace

void add_entity_files(NeedsBuilder& builder) {
    EntityFiles files(builder);
    for (EntityId id = 0; id < builder.facts().entities().size(); ++id) {
        files.add(id);
    }
}

} // namespace maplint
