#include "libmap/base/numbers.h"
#include "libplay/entities/key_values.h"
#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// The values of "m_iszValueType" that are worked out.
enum class Operation : std::uint8_t {
    replace = 0,
    add = 1,
    multiply = 2,
    subtract = 3,
    divide = 4,
    bit_and = 5,
    bit_or = 6,
    bit_nand = 7,
    bit_nor = 8,
    append = 11,
    remainder = 12,
    bit_xor = 13,
    bit_nxor = 14,
    power = 16,
};

std::optional<double> result_of(Operation operation, double old, double source) {
    const auto whole = [](double number) {
        return std::abs(number) < 2e9 ? static_cast<std::int32_t>(number) : 0;
    };
    switch (operation) {
    case Operation::replace:
        return source;
    case Operation::add:
        return old + source;
    case Operation::multiply:
        return old * source;
    case Operation::subtract:
        return old - source;
    case Operation::divide:
        return source != 0 ? std::optional(old / source) : std::nullopt;
    case Operation::power:
        return std::pow(old, source);
    case Operation::remainder:
        return whole(source) != 0 ? std::optional<double>(whole(old) % whole(source)) : std::nullopt;
    case Operation::bit_and:
        return whole(old) & whole(source);
    case Operation::bit_or:
        return whole(old) | whole(source);
    case Operation::bit_xor:
        return whole(old) ^ whole(source);
    case Operation::bit_nand:
        return ~(whole(old) & whole(source));
    case Operation::bit_nor:
        return ~(whole(old) | whole(source));
    case Operation::bit_nxor:
        return ~(whole(old) ^ whole(source));
    default:
        return std::nullopt;
    }
}

/// trigger_changevalue, and trigger_copyvalue, which takes the value from another entity.
class ValueChanger final : public Behaviour {
public:
    explicit ValueChanger(const Setup& setup)
        : Behaviour(setup), copies_(setup.traits.new_value_key.empty()),
          key_(game_key(setup.entity.get(setup.traits.changed_key))),
          value_(setup.entity.get(setup.traits.new_value_key)), source_(setup.entity.get("netname")),
          source_key_(game_key(setup.entity.get("m_iszSrcValueName"))), after_(setup.entity.get("message")),
          operation_(static_cast<Operation>(std::clamp(setup.entity.integer("m_iszValueType"), 0, 255))),
          spaces_(static_cast<std::size_t>(std::clamp(setup.entity.integer("m_iAppendSpaces"), 0, 255))),
          rounding_(setup.entity.integer("m_iFloatConversion")), pause_(setup.entity.number("dmg")),
          skips_{setup.entity.has_flag(1), setup.entity.has_flag(2), setup.entity.has_flag(4)},
          old_sign_(setup.entity.has_flag(32) ? -1 : 1), source_sign_(setup.entity.has_flag(64) ? -1 : 1),
          is_constant_(copies_ && setup.entity.has_flag(8)),
          takes_all_(!copies_ || setup.entity.has_flag(128)) {
        constexpr std::uint32_t starts_on = 16;
        profile_.starts = copies_ && setup.entity.has_flag(starts_on);
        profile_.only_passes_on = !copies_;
        profile_.target_change = TargetChange::keys;
        if (key_ == "gravity" && !copies_ && operation_ == Operation::replace) {
            profile_.effect = PlayEffect::scales_gravity;
            profile_.amount = number_of(value_);
        }
    }

    void spawn(Instance self) const override {
        self->is_on = profile_.starts && is_constant_;
        if (self->is_on) {
            self.think_at(self.now() + pause_);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        self->activator = signal.activator;
        if (!is_constant_) {
            self.act(Change::passes_on);
            change(self, signal);
        } else if (self.switch_by(signal.use)) {
            self.think_at(self.now());
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        if (self->is_on) {
            self->has_acted = true;
            self.think_at(self.now() + pause_);
            change(self, {.activator = self->activator});
        }
    }

private:
    void change(Instance self, const Signal& signal) const {
        std::optional<std::string> source(value_);
        if (copies_) {
            const EntityId from = self.first_named(source_, signal);
            source = from != no_entity ? self.run().key_of(from, source_key_) : std::nullopt;
        }
        for (const EntityId id : takes_all_ ? self.all_named(self->target, signal)
                                            : std::vector{self.first_named(self->target, signal)}) {
            if (id == no_entity) {
                continue;
            }
            const std::optional<std::string> value =
                source && id != the_player ? new_value(self.run().key_of(id, key_), *source) : std::nullopt;
            if (value) {
                self.other(id).set_key(key_, *value);
            } else {
                self.doubt(id == the_player ? Unmodelled::player : Unmodelled::key, key_);
            }
        }
        self.doubt_passing_on();
        self.fire(after_, {.activator = signal.activator});
    }

    std::optional<std::string> new_value(const std::optional<std::string>& old,
                                         const std::string& source) const {
        const KeyType type = type_of_key(key_);
        const bool keeps_a_part = type == KeyType::vector && std::ranges::count(skips_, true) > 0;
        if (!old && (operation_ != Operation::replace || keeps_a_part)) {
            return std::nullopt;
        }
        const std::string before = old.value_or("");
        if (type == KeyType::text) {
            const bool appends = operation_ == Operation::append;
            return appends || operation_ == Operation::replace
                       ? std::optional((appends ? before : "") + as_text(source) + std::string(spaces_, ' '))
                       : std::nullopt;
        }
        // A class's own key takes any text. For the engine's, a word is one of its constants.
        if (!source.empty() && !is_digit(source.front()) && source.front() != '-' && source.front() != '.') {
            return is_entvar(key_) || operation_ != Operation::replace ? std::nullopt : std::optional(source);
        }
        if (type == KeyType::vector) {
            const Vec3 from = read_vector(before);
            const Vec3 by = vector_of(source);
            const std::optional<double> x = skips_[0] ? from.x : combined(from.x, by.x);
            const std::optional<double> y = skips_[1] ? from.y : combined(from.y, by.y);
            const std::optional<double> z = skips_[2] ? from.z : combined(from.z, by.z);
            return x && y && z ? std::optional(text_of(Vec3{*x, *y, *z})) : std::nullopt;
        }
        const std::optional<double> result = combined(
            number_of(before), type == KeyType::integer ? rounded(number_of(source)) : number_of(source));
        return result ? std::optional(type == KeyType::integer ? fmt::format("{:.0f}", std::trunc(*result))
                                                               : text_of(*result))
                      : std::nullopt;
    }

    std::optional<double> combined(double old, double source) const {
        return result_of(operation_, old * old_sign_, source * source_sign_);
    }

    double rounded(double number) const {
        if (rounding_ == 16) {
            return std::round(number);
        }
        return rounding_ == 17 ? std::ceil(number) : std::floor(number);
    }

    /// "m_iFloatConversion" is 0 for six decimals, and takes one away for each further 3.
    std::string as_text(const std::string& source) const {
        if (!copies_ || type_of_key(source_key_) != KeyType::number) {
            return source;
        }
        const int decimals = std::clamp(6 - ((std::clamp(rounding_, 0, 18) + 2) / 3), 0, 6);
        return fmt::format("{:.{}f}", decimals == 0 ? rounded(number_of(source)) : number_of(source),
                           decimals);
    }

    bool copies_;
    std::string_view key_;
    std::string_view value_;
    std::string_view source_;
    std::string_view source_key_;
    std::string_view after_;
    Operation operation_;
    std::size_t spaces_;
    std::int32_t rounding_;
    double pause_;
    std::array<bool, 3> skips_;
    double old_sign_;
    double source_sign_;
    bool is_constant_;
    bool takes_all_;
};

} // namespace

Kinds change_value_kinds() {
    return {kind<ValueChanger>("trigger_changevalue trigger_copyvalue")};
}

} // namespace maplint
