#include "liblint/analysis/play/blockable.h"

#include "libplay/rehearsal/plot.h"
#include "libplay/space/shapes.h"

namespace maplint {
namespace {

class BlockableFinder {
public:
    explicit BlockableFinder(const Search& search)
        : search_(search), level_(search.level()), needed_(needed_events_of(search)),
          is_needed_(level_.size()), is_ridden_(level_.size()) {
        for (EventId id = 0; id < needed_.size(); ++id) {
            const Event& event = search.journal()[id];
            if (needed_[id] && (event.kind == Event::Kind::effect || event.kind == Event::Kind::action)) {
                is_needed_[event.entity] = true;
                is_ridden_[event.entity] = is_ridden_[event.entity] || event.action == Action::ride;
            }
        }
    }

    std::vector<Blockable> find(bool wants_all) const {
        std::vector<Blockable> found;
        for (EntityId id = 1; id < level_.size(); ++id) {
            if (!is_needed_[id] || !is_harmless_mover(id)) {
                continue;
            }
            Blockable blockable{id};
            add_dependent(blockable);
            const std::optional<Vec3> place =
                wants_all || blockable.dependent != no_entity ? place_in_the_way(id) : std::nullopt;
            if (place) {
                blockable.place = *place;
                found.push_back(blockable);
            }
        }
        return found;
    }

    std::vector<std::pair<EntityId, Vec3>> find_crushers() const {
        std::vector<std::pair<EntityId, Vec3>> found;
        for (EntityId id = 1; id < level_.size(); ++id) {
            if (const std::optional<Vec3> place = is_ridden_[id] ? place_to_be_crushed(id) : std::nullopt) {
                found.emplace_back(id, *place);
            }
        }
        return found;
    }

private:
    /// Where riders end, if they have room on the lift as it starts, and nowhere on it at the top.
    std::optional<Vec3> place_to_be_crushed(EntityId id) const {
        const Profile& profile = level_[id];
        const Entity& lift = level_.entities()[id];
        const Vec3 rise = profile.far_end.value_or(profile.origin) - profile.origin;
        const Vec3 size = lift.bounds.size();
        constexpr double least_width = 48;
        if (rise.z <= 0 || std::min(size.x, size.y) < least_width ||
            !level_.changes_of(id).keeps_its_keys()) {
            return std::nullopt;
        }
        const Hulls& hulls = search_.terrain().hulls();
        std::optional<Vec3> crushed;
        for (const double across : {-0.4, 0.0, 0.4}) {
            for (const double along : {-0.4, 0.0, 0.4}) {
                const Vec3 rider =
                    lift.bounds.centre() +
                    Vec3{size.x * across, size.y * along, (size.z / 2) + half_size(Hull::crouching).z + 1};
                const bool is_on_it =
                    hulls.contents(lift.brush_model.value_or(0), Hull::point,
                                   rider - up(half_size(Hull::crouching).z + 2)) == Contents::solid;
                if (!is_on_it ||
                    hulls.contents(0, Hull::crouching, profile.origin + rider + rise) != Contents::solid) {
                    return std::nullopt;
                }
                if (hulls.contents(0, Hull::crouching, profile.origin + rider) != Contents::solid) {
                    crushed = profile.origin + rider + rise - up(half_size(Hull::crouching).z + 1);
                }
            }
        }
        return crushed;
    }

    bool is_harmless_mover(EntityId id) const {
        const Profile& profile = level_[id];
        const bool is_a_button = profile.passing == Passing::player;
        return (profile.solidity == Solidity::door || profile.solidity == Solidity::mover) && !is_a_button &&
               profile.movement != Movement::none && level_.entities()[id].number("dmg") == 0 &&
               level_.changes_of(id).keeps_its_keys();
    }

    /// The first that the way needs, and that does more than pass a firing on.
    EntityId needed_result_of(EventId cause) const {
        for (EventId id = cause + 1; id < needed_.size(); ++id) {
            const Event& event = search_.journal()[id];
            const std::span<const EventId> causes = search_.journal().causes_of(id);
            if (needed_[id] && event.kind == Event::Kind::effect && !causes.empty() &&
                causes.back() == cause) {
                const bool passes_on = level_[event.entity].only_passes_on ||
                                       level_[event.entity].stop.kind != PathStop::Kind::none;
                if (!passes_on) {
                    return event.entity;
                }
                cause = id;
            }
        }
        return no_entity;
    }

    void add_dependent(Blockable& blockable) const {
        const EventId began = search_.propagation().begun(blockable.mover);
        if (began == no_event || !needed_[began]) {
            return;
        }
        blockable.dependent = needed_result_of(began);
        const std::span<const EventId> causes = search_.journal().causes_of(began);
        const EntityId caller = causes.empty() ? no_entity : search_.journal()[causes.back()].entity;
        if (blockable.dependent == no_entity && caller != no_entity && is_ridden_[blockable.mover]) {
            blockable.dependent = fired_later_by(caller, blockable.mover);
            blockable.timer = blockable.dependent != no_entity ? caller : no_entity;
        }
    }

    EntityId fired_later_by(EntityId caller, EntityId mover) const {
        constexpr double least_seconds = 2;
        const std::span<const Link> links = level_.links().from(caller);
        const auto own = std::ranges::find(links, level_.links().name_of(mover), &Link::name);
        EntityId found = no_entity;
        for (const Link& link : own != links.end() ? links : std::span<const Link>{}) {
            level_.for_each_bearer(link.name, [&](EntityId other) {
                const bool is_later = link.delay >= own->delay + least_seconds && link.name != own->name;
                found = found == no_entity && is_later && is_needed_[other] ? other : found;
            });
        }
        return found;
    }

    /// A floor where the mover comes to rest, and from which it cannot push a player away.
    std::optional<Vec3> place_in_the_way(EntityId id) const {
        constexpr std::size_t most_stops = 64;
        const Travel travel = travel_of(level_, id, most_stops);
        for (const auto& [from, to] : travel.legs) {
            const Vec3 start = travel.stops[from].origin;
            const Vec3 end = travel.stops[to].origin;
            if (const std::optional<Vec3> place =
                    start == end ? std::nullopt : place_to_be_pinned(id, start, end)) {
                return place;
            }
        }
        return std::nullopt;
    }

    std::optional<Vec3> place_to_be_pinned(EntityId id, Vec3 start, Vec3 end) const {
        const Terrain& terrain = search_.terrain();
        const Bounds& body = level_.entities()[id].bounds;
        const std::size_t model = level_.entities()[id].brush_model.value_or(0);
        const Vec3 standing = up(feet_under_origin - crouching_feet + 1);
        const auto is_hit_at = [&](Vec3 origin, Vec3 player) {
            return terrain.hulls().contents(model, Hull::standing, player - origin) == Contents::solid;
        };
        const Bounds near = body.moved(end).grown(half_size(Hull::standing)).moved(standing * -1);
        for (const auto& [index, event] : search_.flood().reached()) {
            const Spot spot = terrain.spot(index);
            if (spot.kind != Spot::Kind::floor || spot.entity == id || !spot.box.overlaps(near)) {
                continue;
            }
            const Vec3 edge = terrain.nearest_on(spot, near.centre());
            const Vec3 player = lerp(edge, terrain.middle_of(spot), 0.01) + standing;
            const Trace met = terrain.hulls().trace(model, Hull::standing, player - start, player - end);
            if (!met.hit() || met.starts_solid || !is_hit_at(end, player)) {
                continue;
            }
            const Trace pushed = terrain.hulls().trace(0, Hull::standing, player,
                                                       player + ((end - start) * (1 - met.fraction)));
            if (pushed.hit() && !pushed.starts_solid) {
                return player - up(feet_under_origin + 1);
            }
        }
        return std::nullopt;
    }

    const Search& search_;
    const Level& level_;
    std::vector<bool> needed_;
    std::vector<bool> is_needed_; ///< For each entity.
    std::vector<bool> is_ridden_;
};

} // namespace

std::vector<std::pair<EntityId, Vec3>> find_crushing_lifts(const MapFacts& facts) {
    return within_limits(facts.play(),
                         [](const Search& search) { return BlockableFinder(search).find_crushers(); });
}

std::vector<Blockable> find_blockables(const MapFacts& facts, bool wants_all) {
    return within_limits(facts.play(), [&](const Search& search) {
        return search.exit() ? BlockableFinder(search).find(wants_all) : std::vector<Blockable>{};
    });
}

} // namespace maplint
