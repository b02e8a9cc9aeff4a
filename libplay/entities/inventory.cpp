#include "libplay/entities/inventory.h"

#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// It has acted once the player carries it.
class InventoryItem final : public Behaviour {
public:
    explicit InventoryItem(const Setup& setup)
        : Behaviour(setup), on_collect_(setup.entity.get("target_on_collect")) {
        profile_.unseen = Unseen::hardly_ever;
        profile_.action = Action::use;
    }

    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
        } else if (signal.activator == the_player && !self->has_acted) {
            self.act(Change::works);
            self.fire(on_collect_, {.activator = the_player});
        }
    }

    bool is_ready(const Run& run, EntityId id) const override { return !run.state().entities[id].has_acted; }

private:
    std::string_view on_collect_;
};

} // namespace

bool asks_for_items(const MapEntities& entities) {
    for (EntityId id = 0; id < entities.size() && entities.game().has.extended_entities; ++id) {
        if (!entities[id].get("item_name_required").empty() ||
            !entities[id].get("item_group_required").empty()) {
            return true;
        }
    }
    return false;
}

bool has_needed_items(const Run& run, const Entity& entity) {
    const auto has_some = [&](std::string_view needs_key, std::string_view item_key, std::int32_t least) {
        const std::string_view needs = entity.get(needs_key);
        if (needs.empty()) {
            return true;
        }
        const std::vector<std::string_view> names = words(needs);
        std::int32_t asked = 0;
        std::int32_t carried = 0;
        for (const EntityId id : run.level().entities().of_class(inventory_class)) {
            if (is_among(run.level().entities()[id].get(item_key), names)) {
                ++asked;
                carried += run.state().entities[id].has_acted ? 1 : 0;
            }
        }
        return carried >= (least > 0 ? least : std::max(asked, 1));
    };
    return has_some("item_name_required", "item_name", 0) &&
           has_some("item_group_required", "item_group", entity.integer("item_group_required_num"));
}

Kinds inventory_kinds() {
    return {kind<InventoryItem>(inventory_class)};
}

} // namespace maplint
