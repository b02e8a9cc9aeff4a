#include "libmap/base/numbers.h"
#include "libplay/entities/key_values.h"
#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

namespace maplint {
namespace {

/// `phase` is its last result.
class Condition final : public Behaviour {
public:
    explicit Condition(const Setup& setup)
        : Behaviour(setup), key_(game_key(setup.entity.get("m_iszValueName"))),
          value_(setup.entity.get("m_iszCheckValue")), other_(setup.entity.get("m_iszSourceName")),
          other_key_(game_key(setup.entity.get("m_iszSourceKey"))), if_true_(setup.entity.get("netname")),
          if_false_(setup.entity.get("message")),
          test_(static_cast<Test>(std::clamp(setup.entity.integer("m_iCheckType"), 0, 6))),
          repeats_(setup.entity.integer("m_iCheckBehaviour")),
          pause_(setup.entity.number("m_fCheckInterval", 0.1)),
          used_{setup.entity.has_flag(2) ? 0.0 : 1.0, setup.entity.has_flag(4) ? 0.0 : 1.0,
                setup.entity.has_flag(8) ? 0.0 : 1.0},
          is_cyclic_(setup.entity.has_flag(32)), keeps_activator_(setup.entity.has_flag(64)),
          skips_first_(setup.entity.has_flag(128)) {
        constexpr std::uint32_t starts_off = 1;
        profile_.unseen = setup.entity.has_flag(starts_off) ? Unseen::never : Unseen::often;
        profile_.decides = true;
        profile_.passing = keeps_activator_ ? Passing::kept : Passing::replaced;
        profile_.keeps_activator_over_delay = keeps_activator_;
    }

    void spawn(Instance self) const override {
        self->is_on = profile_.unseen == Unseen::often && !is_cyclic_;
        if (self->is_on) {
            self.think_at(self.now());
        }
    }

    void use(Instance self, const Signal& signal) const override {
        self->activator = signal.activator;
        if (is_cyclic_ || self.switch_by(signal.use)) {
            self->phase = untested;
            test(self, signal);
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        test(self, {.activator = self->activator});
    }

private:
    enum class Test : std::uint8_t { equal, unequal, less, greater, at_most, at_least, shares_bits };
    enum Result : std::uint8_t { untested, was_false, was_true };

    void test(Instance self, const Signal& signal) const {
        if (!is_cyclic_ && !self->is_on) {
            return;
        }
        if (!is_cyclic_) {
            self.think_at(self.now() + pause_);
        }
        const bool compares_two = !other_.empty() && !other_key_.empty();
        const EntityId watched = self.first_named(self->target, signal);
        const EntityId other = compares_two ? self.first_named(other_, signal) : watched;
        if (watched == no_entity || other == no_entity) {
            return;
        }
        const std::optional<std::string> value = self.run().key_of(watched, key_);
        const std::optional<std::string> wanted =
            compares_two ? self.run().key_of(other, other_key_) : std::string(value_);
        if (!value || !wanted) {
            self.doubt(Unmodelled::key, value ? other_key_ : key_);
            return;
        }
        // A key of the mapper's own is not there until it is set.
        if (key_.starts_with('$') && value->empty()) {
            return;
        }
        const bool holds = is_met(*value, *wanted);
        const std::uint32_t last = std::exchange(self->phase, holds ? was_true : was_false);
        const bool repeats = repeats_ == 3 || repeats_ == (holds ? 1 : 2);
        if (is_cyclic_ || (last == untested ? !skips_first_ : last != self->phase || repeats)) {
            self.act(Change::decides, key_, holds ? 1 : 0);
            self.fire(holds ? if_true_ : if_false_,
                      {.activator = keeps_activator_ ? signal.activator : self.id()});
        }
    }

    bool is_met(const std::string& value, const std::string& wanted) const {
        const KeyType type = type_of_key(key_);
        const auto masked = [this](const std::string& text) {
            const Vec3 vector = read_vector(text);
            return Vec3{vector.x * used_.x, vector.y * used_.y, vector.z * used_.z};
        };
        const bool is_vector = type == KeyType::vector;
        const bool are_vectors = is_vector && words(wanted).size() == 3;
        const double one = is_vector ? length(masked(value)) : number_of(value);
        const double other = are_vectors ? length(masked(wanted)) : number_of(wanted);
        bool is_equal = are_vectors ? length(masked(value) - masked(wanted)) < 0.03 : one == other;
        if (type == KeyType::text) {
            is_equal = value == wanted;
        }
        switch (test_) {
        case Test::equal:
            return is_equal;
        case Test::unequal:
            return !is_equal;
        case Test::less:
            return one < other;
        case Test::greater:
            return one > other;
        case Test::at_most:
            return one <= other;
        case Test::at_least:
            return one >= other;
        default:
            return (read_int(value).value & read_int(wanted).value) != 0;
        }
    }

    std::string_view key_;
    std::string_view value_;
    std::string_view other_;
    std::string_view other_key_;
    std::string_view if_true_;
    std::string_view if_false_;
    Test test_;
    std::int32_t repeats_;
    double pause_;
    Vec3 used_;
    bool is_cyclic_;
    bool keeps_activator_;
    bool skips_first_;
};

} // namespace

Kinds condition_kinds() {
    return {kind<Condition>("trigger_condition")};
}

} // namespace maplint
