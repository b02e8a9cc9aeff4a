#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// With a name it starts at the top. Without one it starts at the bottom, and rises under a player.
class Platform final : public Behaviour {
public:
    Platform(const Setup& setup, bool rotates)
        : Behaviour(setup), toggles_(setup.entity.has_flag(1)), speed_(number_or(setup.entity, "speed", 150)),
          top_(profile_.origin) {
        const Entity& entity = setup.entity;
        // The engine's size is 2 more than the brushes', and the platform leaves 8 of it.
        bottom_ = top_ - up(number_or(entity, "height", entity.bounds.size().z - 6));
        set_brush(entity, rotates ? Solidity::turning : Solidity::mover);
        profile_.starts = entity.targetname.empty();
        profile_.movement = rotates ? Movement::free : Movement::slide;
        profile_.origin = profile_.starts ? bottom_ : top_;
        profile_.far_end = profile_.starts ? top_ : bottom_;
        profile_.angles = {};
        if (rotates) {
            set_rotation(entity);
            top_angles_ = profile_.rotation.angles * entity.number("rotation");
            profile_.rotation.starts_alone = profile_.starts;
            profile_.rotation.is_still = top_angles_ == Vec3{};
            profile_.angles = profile_.starts ? Vec3{} : top_angles_;
        }
        profile_.idle_use = toggles_ && !setup.is_extended() ? std::optional(UseType::off) : std::nullopt;
    }

    void use(Instance self, const Signal& signal) const override {
        if (toggles_ && !self.is_switched_by(signal.use, self->phase == at_bottom)) {
            return;
        }
        if (self->phase == moving || (self->has_acted && !toggles_)) {
            self.note(Change::is_busy);
            return;
        }
        const bool rises = std::exchange(self->phase, moving) == at_bottom;
        self.act(rises ? Change::starts_up : Change::starts_down);
        self.doubt_passing_on();
        self.move_to(rises ? top_ : bottom_, rises ? top_angles_ : Vec3{}, speed_,
                     rises ? at_top : at_bottom);
    }

    void think(Instance self, const Task& task) const override {
        self->phase = task.step;
        self.note(Change::arrives);
    }

private:
    enum Phase : std::uint8_t { at_top, moving, at_bottom };

    bool toggles_;
    double speed_;
    Vec3 top_;
    Vec3 bottom_;
    Vec3 top_angles_;
};

/// It carries a track train from one track to another.
class TrackSwitch final : public Behaviour {
public:
    explicit TrackSwitch(const Setup& setup) : Behaviour(setup) {
        set_brush(setup.entity, Solidity::turning);
        set_rotation(setup.entity);
        profile_.rotation.is_still = setup.entity.number("rotation") == 0;
        profile_.movement = Movement::free;
        profile_.stop.kind = PathStop::Kind::track_switch;
        profile_.leader = setup.entity.get("train");
        profile_.fires_all_it_names = true;
    }
};

} // namespace

Kinds platform_kinds() {
    return {kind<Platform>("func_plat", false), kind<Platform>("func_platrot", true),
            kind<TrackSwitch>("func_trackchange func_trackautochange")};
}

} // namespace maplint
