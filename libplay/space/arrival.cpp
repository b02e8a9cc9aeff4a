#include "libplay/space/arrival.h"

#include "libplay/entities/hurt.h"

namespace maplint {
namespace {

class Drop {
public:
    Drop(const Space& space, Vec3 spawn_origin, const ArrivalOptions& options)
        : space_(space), options_(options), bottom_(std::min(space.bounds().min.z, spawn_origin.z) - 64),
          near_(space.brushes_along(spawn_origin + up(72), {spawn_origin.x, spawn_origin.y, bottom_})) {
        result_.start = result_.rest = spawn_origin + up(1);
        for (const BrushEntity& moved : options.moved) {
            std::erase_if(near_, [&](const BrushEntity* brush) { return brush->id == moved.id; });
            if (moved.solidity != Solidity::none) {
                near_.push_back(&moved);
            }
        }
        if (options.is_harmless) {
            std::erase_if(near_, [&](const BrushEntity* brush) { return options.is_harmless(*brush); });
        }
        std::ranges::copy_if(near_, std::back_inserter(lasting_),
                             [](const BrushEntity* brush) { return brush->is_lasting(); });
    }

    Arrival run() {
        result_.brushes_tested = std::ssize(near_);
        if (find_room()) {
            fall();
        }
        return result_;
    }

private:
    bool fits(Hull hull, Vec3 at) const { return !space_.trace(lasting_, hull, at, at).trace.starts_solid; }

    /// The engine frees a stuck player by these small moves.
    std::optional<Vec3> nudged(Hull hull, Vec3 at) const {
        for (const double z : {0.0, 0.125, 1.0, 6.0, -0.125, -1.0}) {
            for (const double x : {0.0, -2.0, 2.0}) {
                for (const double y : {0.0, -2.0, 2.0}) {
                    if (fits(hull, at + Vec3{x, y, z})) {
                        return at + Vec3{x, y, z};
                    }
                }
            }
        }
        return std::nullopt;
    }

    bool find_room() {
        const Vec3 start = result_.start;
        if (const std::optional<Vec3> free = nudged(Hull::standing, start)) {
            result_.start = result_.rest = *free;
            return true;
        }
        const std::optional<Vec3> crouched = nudged(Hull::crouching, start);
        result_.room = crouched ? Arrival::Room::crouching : Arrival::Room::none;
        const BrushEntity* blocker = space_.trace(lasting_, Hull::standing, start, start).brush;
        result_.blocker = blocker != nullptr ? &space_.entity(*blocker) : nullptr;
        for (int rise = 1; rise <= 72 && !result_.rise; ++rise) {
            result_.rise =
                fits(Hull::standing, start + up(rise)) ? std::optional<double>(rise) : std::nullopt;
        }
        // The game spawns a player crouched where only that fits.
        if (crouched) {
            hull_ = Hull::crouching;
            result_.start = *crouched;
        }
        return crouched.has_value();
    }

    void fall() {
        const Vec3 start = result_.start;
        const Vec3 end{start.x, start.y, bottom_};
        std::vector<const BrushEntity*> solids = lasting_;
        std::ranges::copy_if(near_, std::back_inserter(solids), [&](const BrushEntity* brush) {
            return brush->is_solid && !brush->is_lasting() &&
                   !space_.trace(*brush, hull_, start, start).starts_solid;
        });
        const Contact contact = space_.trace(solids, hull_, start, end);
        result_.rest = lerp(start, end, contact.trace.fraction);
        result_.lands = contact.trace.hit();
        result_.floor_normal = contact.trace.normal;
        result_.floor = contact.brush != nullptr ? &space_.entity(*contact.brush) : nullptr;

        double doubt_from = 2;
        double hurt_from = 2;
        for (const BrushEntity* brush : near_) {
            const double from = meets(*brush, contact.brush);
            if (brush->solidity == Solidity::hurt && from < hurt_from &&
                is_live_hurt(space_, *brush, options_.at_map_start)) {
                hurt_from = from;
                result_.hurt = &space_.entity(*brush);
            } else if (brush->solidity != Solidity::hurt && from < doubt_from) {
                doubt_from = from;
                result_.doubt = &space_.entity(*brush);
            }
        }
        if (doubt_from < hurt_from) {
            result_.hurt = nullptr;
        }
        result_.liquid = liquid_around(start);
        if (result_.liquid == Contents::empty && result_.doubt == nullptr) {
            result_.liquid = liquid_around(result_.rest);
        }
        const Vec3 to_standing = up(feet_under_origin - half_size(hull_).z);
        result_.start = result_.start + to_standing;
        result_.rest = result_.rest + to_standing;
    }

    /// How far into the drop the player meets something that is not plain lasting floor; 2 for never.
    double meets(const BrushEntity& brush, const BrushEntity* floor) const {
        if (brush.is_lasting() || brush.solidity == Solidity::liquid) {
            return 2;
        }
        if (&brush == floor) {
            return 1;
        }
        if (brush.solidity == Solidity::turning) {
            return brush.bounds.overlaps(bounds_of(result_.start, result_.rest).grown(half_size(hull_))) ? 0
                                                                                                         : 2;
        }
        const Trace trace = space_.trace(brush, hull_, result_.start, result_.rest);
        return trace.hit() ? trace.fraction : 2;
    }

    Contents liquid_around(Vec3 origin) const {
        const double eyes_over_origin = hull_ == Hull::standing ? 28 : 12;
        const Contents at_feet = space_.liquid_at(near_, origin - up(half_size(hull_).z - 1));
        return at_feet == Contents::slime || at_feet == Contents::lava
                   ? at_feet
                   : space_.liquid_at(near_, origin + up(eyes_over_origin));
    }

    const Space& space_;
    const ArrivalOptions& options_;
    Hull hull_ = Hull::standing;
    double bottom_;
    std::vector<const BrushEntity*> near_;
    std::vector<const BrushEntity*> lasting_;
    Arrival result_;
};

} // namespace

Arrival arrive(const Space& space, Vec3 spawn_origin, const ArrivalOptions& options) {
    return Drop(space, spawn_origin, options).run();
}

bool is_live_hurt(const Space& space, const BrushEntity& brush, bool at_map_start) {
    const Entity& entity = space.entity(brush);
    const PossibleChanges& changes = brush.changes;
    const bool stays_on =
        changes.left_alone() || (at_map_start && !changes.touched_at_start && !changes.changed);
    return brush.solidity == Solidity::hurt && stays_on && !space.profile(brush).starts_off &&
           Hurt(entity).harms_players() && entity.get("item_name_required").empty() &&
           entity.get("item_group_required").empty() && entity.get("tinfilter").empty() &&
           entity.get("cinfilter").empty();
}

} // namespace maplint
