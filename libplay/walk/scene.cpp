#include "libplay/walk/scene.h"

#include "libbsp/cell_tree.h"
#include "libplay/entities/behaviour.h"
#include "libplay/space/movers.h"

#include <bit>

namespace maplint {
namespace {

constexpr double usual_tile = 128;
constexpr double most_tiles_in_a_row = 192;

std::optional<Collider::Role> role_of(const Profile& profile, bool matters) {
    if (is_solid_kind(profile.solidity)) {
        return Collider::Role::solid;
    }
    if (profile.solidity == Solidity::liquid) {
        return Collider::Role::liquid;
    }
    if (profile.effect == PlayEffect::ladder) {
        return Collider::Role::ladder;
    }
    if (profile.effect == PlayEffect::pushes) {
        return Collider::Role::push;
    }
    return profile.action == Action::touch && matters ? std::optional(Collider::Role::trigger) : std::nullopt;
}

/// A player gets between its blades. The run does not turn it.
bool is_a_slow_fan(const Entity& entity, const Profile& profile) {
    constexpr double fastest = 200;
    return profile.starts && profile.movement == Movement::none && profile.rotation.turns() &&
           !profile.rotation.is_still && !profile.does_damage && entity.number("speed") <= fastest;
}

bool goes_round(const Level& level, EntityId id) {
    constexpr std::size_t most_stops = 256;
    if (level[id].movement != Movement::train && level[id].movement != Movement::track_train) {
        return false;
    }
    EntityId stop = id;
    for (std::size_t count = 0; count < most_stops; ++count) {
        const Name* next = level.links().names().find(level.entities()[stop].get("target"));
        if (next == nullptr || next->bearers.empty()) {
            return false;
        }
        stop = next->bearers.front();
        if (level[stop].stop.holds || level[stop].stop.wait < 0) {
            return false;
        }
    }
    return true;
}

/// As the engine turns a model.
std::array<Vec3, 3> axes_of(Vec3 angles) {
    const Vec3 turn = angles * (std::numbers::pi / 180);
    const Vec3 sine{std::sin(turn.x), std::sin(turn.y), std::sin(turn.z)};
    const Vec3 cosine{std::cos(turn.x), std::cos(turn.y), std::cos(turn.z)};
    const Vec3 forward{cosine.x * cosine.y, cosine.x * sine.y, -sine.x};
    const Vec3 left{(sine.z * sine.x * cosine.y) - (cosine.z * sine.y),
                    (sine.z * sine.x * sine.y) + (cosine.z * cosine.y), sine.z * cosine.x};
    return {forward, left, cross(forward, left)};
}

template <class Map>
Bounds mapped_box(const Bounds& box, Map map) {
    Bounds mapped;
    for (unsigned corner = 0; corner < 8; ++corner) {
        mapped.add(
            map(Vec3{(corner & 1U) != 0 ? box.max.x : box.min.x, (corner & 2U) != 0 ? box.max.y : box.min.y,
                     (corner & 4U) != 0 ? box.max.z : box.min.z}));
    }
    return mapped;
}

Bounds reach_of(const Collider& collider) {
    return mapped_box(collider.own_box.grown(half_size(Hull::crouching) + Vec3{1, 1, 1}),
                      [&](Vec3 corner) { return collider.to_world(corner); });
}

std::uint64_t fingerprint_of_collider(const Collider& collider) {
    std::uint64_t hash = collider.entity;
    for (const double part : {collider.origin.x, collider.origin.y, collider.origin.z, collider.angles.x,
                              collider.angles.y, collider.angles.z}) {
        hash = (hash ^ std::bit_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

} // namespace

Scene::Scene(const Level& level, const Bounds& world, const Influence& influence,
             const std::function<bool(EntityId)>& is_left_out)
    : level_(level), influence_(influence), hulls_(*level.hulls()), world_(checked_world(world)),
      tiles_per_unit_(1 /
                      std::max(usual_tile, std::max(world.size().x, world.size().y) / most_tiles_in_a_row)),
      columns_(static_cast<std::size_t>(world.size().x * tiles_per_unit_) + 1),
      rows_(static_cast<std::size_t>(world.size().y * tiles_per_unit_) + 1), tiles_(columns_ * rows_),
      tile_fingerprints_(tiles_.size()), collider_of_(level.size(), no_collider) {
    for (const auto& leaf : hulls_.liquid_leaves()) {
        for_each_tile(tiles_of(leaf.first),
                      [&](std::size_t tile) { tiles_[tile].liquids.add(leaf.first.grown({1, 1, 1})); });
    }
    for (EntityId id = 1; id < level.size(); ++id) {
        if (!is_left_out || !is_left_out(id)) {
            add_collider(id);
        }
    }
}

void Scene::add_collider(EntityId id) {
    const Entity& entity = level_.entities()[id];
    const Profile& profile = level_[id];
    const std::optional<Collider::Role> role = role_of(profile, influence_.matters(id));
    Collider collider{
        .entity = id, .role = role.value_or(Collider::Role::solid), .model = entity.brush_model.value_or(0)};
    collider.own_box = collider.model > 0 ? entity.bounds : profile.box;
    if (profile.effect == PlayEffect::objective && collider.own_box.empty()) {
        collider.own_box = bounds_of({}, {}).grown(Vec3{1, 1, 1} * (profile.amount / 2));
    }
    if (!role || collider.own_box.empty() || profile.is_absent ||
        (collider.model == 0 && role != Collider::Role::trigger)) {
        return;
    }
    collider.carries =
        role == Collider::Role::solid && profile.movement != Movement::none && profile.action != Action::push;
    collider.yields = role == Collider::Role::solid && profile.gives_way;
    collider.is_restless = goes_round(level_, id) || is_a_slow_fan(entity, profile);
    collider_of_[id] = static_cast<ColliderId>(colliders_.size());
    colliders_.push_back(collider);
}

void Scene::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > most_steps_) {
        throw TooLarge(limits::walk_steps.excess());
    }
}

std::uint64_t Scene::fingerprint_of(const Bounds& box) {
    find_colliders_exactly(box);
    std::uint64_t sum = 0;
    std::ranges::for_each(near_, [&](ColliderId id) { sum += colliders_[id].fingerprint; });
    return sum;
}

void Scene::enter_tiles(ColliderId id) {
    for_each_tile(tiles_of(colliders_[id].reach), [&](std::size_t tile) {
        tiles_[tile].colliders.push_back(id);
        tile_fingerprints_[tile] += colliders_[id].fingerprint;
    });
}

void Scene::leave_tiles(ColliderId id) {
    std::size_t count = 0;
    for_each_tile(tiles_of(colliders_[id].reach), [&](std::size_t tile) {
        std::erase(tiles_[tile].colliders, id);
        tile_fingerprints_[tile] -= colliders_[id].fingerprint;
        ++count;
    });
    steps_ += 1 + (count / 8);
}

const std::vector<Scene::Change>& Scene::show(const Run& run) {
    spend(1 + (colliders_.size() / 16));
    changes_.clear();
    is_moving_ = false;
    for (ColliderId id = 0; id < colliders_.size(); ++id) {
        Collider& collider = colliders_[id];
        const EntityState& state = run.state().entities[collider.entity];
        const bool is_solid = collider.role == Collider::Role::solid;
        const bool is_hidden =
            collider.is_restless && !shows_the_restless_ &&
            (!collider.carries || (state.has_acted && (state.next_think || level_[collider.entity].far_end)));
        is_moving_ |= state.motion && !is_hidden;
        const Vec3 origin = run.origin_of(collider.entity);
        // The engine turns no trigger.
        const Vec3 angles = is_solid ? run.angles_of(collider.entity) : Vec3{};
        const Profile& profile = level_[collider.entity];
        const bool is_ready =
            (!is_solid || (collider.yields && origin == profile.origin && angles == profile.angles)) &&
            run.is_ready(collider.entity);
        // A trigger stays, so that the moves through it need not be traced again.
        bool is_present =
            collider.role == Collider::Role::trigger || (is_solid ? state.is_solid : state.exists);
        is_present = is_present && !is_hidden && (collider.role != Collider::Role::push || is_ready) &&
                     is_finite(origin + angles);
        const bool has_moved = is_present != collider.is_present ||
                               (is_present && !(origin == collider.origin && angles == collider.angles));
        if (!has_moved && is_ready == collider.is_ready) {
            continue;
        }
        Change& change = changes_.emplace_back(Change{id, collider.reach});
        collider.is_ready = is_ready;
        if (has_moved && std::exchange(collider.is_present, false)) {
            leave_tiles(id);
        }
        if (has_moved && is_present) {
            collider.is_present = true;
            collider.origin = origin;
            if (!(std::exchange(collider.angles, angles) == angles)) {
                collider.axes = axes_of(angles);
            }
            collider.reach = reach_of(collider);
            collider.fingerprint = fingerprint_of_collider(collider);
            change.swept.add(collider.reach);
            enter_tiles(id);
        }
    }
    end_focus();
    return changes_;
}

void Scene::focus_on(const Bounds& box) {
    find_colliders_exactly(box);
    focus_.box = box;
    focus_.colliders = near_;
}

bool Scene::holds_only(const Bounds& box, ColliderId id) {
    spend(1);
    find_colliders_exactly(box);
    return std::ranges::all_of(near_, [id](ColliderId near) { return near == id; }) &&
           hulls_.is_open_throughout(0, Hull::crouching, box);
}

void Scene::find_colliders_exactly(const Bounds& box) {
    find_colliders(box);
    steps_ += near_.size() / 2;
    std::erase_if(near_, [&](ColliderId id) {
        const Collider& collider = colliders_[id];
        return collider.model > 0 && collider.role != Collider::Role::liquid &&
               hulls_.is_open_throughout(collider.model, Hull::crouching,
                                         mapped_box(box.within(collider.reach),
                                                    [&](Vec3 corner) { return collider.to_local(corner); }));
    });
}

const std::vector<ColliderId>& Scene::colliders_near(const Bounds& box) {
    asked_.box.add(box);
    if (!focus_.box.overlaps({box.min, box.min}) || !focus_.box.overlaps({box.max, box.max})) {
        find_colliders(box);
        return near_;
    }
    near_.clear();
    for (const ColliderId id : focus_.colliders) {
        if (colliders_[id].reach.overlaps(box)) {
            near_.push_back(id);
        }
    }
    return near_;
}

void Scene::find_colliders(const Bounds& box) {
    near_.clear();
    for_each_tile(tiles_of(box), [&](std::size_t tile) {
        steps_ += tiles_[tile].colliders.size() / 32;
        for (const ColliderId id : tiles_[tile].colliders) {
            if (colliders_[id].reach.overlaps(box) && std::ranges::find(near_, id) == near_.end()) {
                near_.push_back(id);
            }
        }
    });
    // The order in a tile depends on what has moved before.
    if (near_.size() > 1) {
        std::ranges::sort(near_);
    }
}

const LocalHull& Scene::hull_over(std::size_t tile, Hull hull) {
    std::unique_ptr<const LocalHull>& local =
        hull == Hull::point ? tiles_[tile].contents : tiles_[tile].walls;
    if (local == nullptr) {
        // Nearly every line that starts over the tile ends within this.
        constexpr double margin = 48;
        const std::size_t row = tile / columns_;
        const Vec3 corner =
            world_.min +
            (Vec3{static_cast<double>(tile % columns_), static_cast<double>(row), 0} * (1 / tiles_per_unit_));
        const Bounds column{corner, corner + Vec3{1 / tiles_per_unit_, 1 / tiles_per_unit_, world_.size().z}};
        local = std::make_unique<const LocalHull>(hulls_, hull, column.grown({margin, margin, margin}));
        steps_ += 1 + local->size();
    }
    return *local;
}

Trace Scene::trace_world(Vec3 from, Vec3 to, Hull hull) {
    if (hull == Hull::crouching) {
        if (const LocalHull& local = hull_over(tile_at(from), hull); local.covers(from) && local.covers(to)) {
            return local.trace(from, to);
        }
    }
    return hulls_.trace(0, hull, from, to);
}

bool Scene::blocks(ColliderId id, Filter filter) const {
    return colliders_[id].role == Collider::Role::solid && id != filter.passes &&
           !(filter.passes_what_yields && colliders_[id].yields && id != filter.keeps);
}

Trace Scene::trace(const Collider& collider, Vec3 from, Vec3 to, Hull hull) {
    ++steps_;
    if (collider.model == 0) {
        const std::optional<double> entry = collider.reach.entry_of(from, to);
        return {.starts_solid = entry == 0.0, .fraction = entry.value_or(1)};
    }
    Trace result = hulls_.trace(collider.model, hull, collider.to_local(from), collider.to_local(to));
    result.normal = collider.turn(result.normal);
    return result;
}

Hit Scene::trace(Vec3 from, Vec3 to, Filter filter, Hull hull) {
    spend(1);
    Hit first{trace_world(from, to, hull)};
    const double taller = std::max(0.0, half_size(hull).z - half_size(Hull::crouching).z);
    for (const ColliderId id :
         colliders_near(bounds_of(from, lerp(from, to, first.trace.fraction)).grown(up(taller)))) {
        if (!blocks(id, filter) || first.trace.starts_solid ||
            (hull == Hull::point && !level_[colliders_[id].entity].is_drawn)) {
            continue;
        }
        const Trace other = trace(colliders_[id], from, to, hull);
        // A lift that is level with the floor is what a player stands on.
        const double slack = colliders_[id].carries ? 1e-9 : 0;
        if (other.starts_solid || (other.hit() && other.fraction < first.trace.fraction + slack)) {
            first = {other, id};
        }
    }
    asked_.met_what_yields |= first.collider != no_collider && colliders_[first.collider].yields;
    return first;
}

std::vector<Facet> Scene::open_parts_of(const Facet& face, Filter filter) {
    constexpr std::size_t most_parts = 32;
    spend(3);
    std::vector<Facet> parts;
    hulls_.find_open_parts(0, Hull::crouching, face, parts);
    if (parts.empty()) {
        return parts;
    }
    Bounds box;
    std::ranges::for_each(face, [&](Vec3 corner) { box.add(corner); });
    const auto mapped = [](const Facet& facet, const auto& map) {
        Facet result;
        std::ranges::for_each(facet, [&](Vec3 corner) { result.add(map(corner)); });
        return result;
    };
    for (const ColliderId id : colliders_near(box)) {
        if (!blocks(id, filter)) {
            continue;
        }
        const Collider& collider = colliders_[id];
        asked_.met_what_yields |= collider.yields && !parts.empty();
        std::vector<Facet> rest;
        parts.resize(std::min(parts.size(), most_parts));
        steps_ += parts.size();
        for (const Facet& part : parts) {
            hulls_.find_open_parts(collider.model, Hull::crouching,
                                   mapped(part, [&](Vec3 corner) { return collider.to_local(corner); }),
                                   rest);
        }
        parts = collect(rest, [&](const Facet& part) {
            return mapped(part, [&](Vec3 corner) { return collider.to_world(corner); });
        });
    }
    return parts;
}

Contents Scene::liquid_at(Vec3 point) {
    const Bounds here{point, point};
    if (const std::size_t tile = tile_at(point); tiles_[tile].liquids.overlaps(here)) {
        const LocalHull& local = hull_over(tile, Hull::point);
        const Contents liquid =
            liquid_of(local.covers(point) ? local.contents(point) : hulls_.contents(0, Hull::point, point));
        if (liquid != Contents::empty) {
            return liquid;
        }
    }
    for (const ColliderId id : colliders_near(here)) {
        const Collider& collider = colliders_[id];
        if (collider.role == Collider::Role::liquid &&
            hulls_.contents(collider.model, Hull::point, collider.to_local(point)) != Contents::empty) {
            return static_cast<Contents>(level_.entities()[collider.entity].integer("skin"));
        }
    }
    return Contents::empty;
}

} // namespace maplint
