#include "liblint/analysis/landing/hurt_words.h"

#include "fgd/builtin.h"
#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

std::string survival_words(const Hurt& hurt) {
    const auto when = [](double seconds) {
        return seconds == 0 ? std::string("at once") : fmt::format("after {} s", show(seconds));
    };
    const double bare = hurt.seconds_to_kill(0);
    const double armoured = hurt.seconds_to_kill(100);
    return bare == armoured ? fmt::format("they die {}, even with full armour", when(bare))
                            : fmt::format("they die {}, or {} with full armour", when(bare), when(armoured));
}

std::string effect_words(const Hurt& hurt) {
    if (hurt.damage < 0) {
        return fmt::format("heals {} a second", show(-hurt.damage));
    }
    std::vector<std::string> names;
    for (const fgd::Choice& choice : fgd::hurt::definition().property("damagetype")->choices) {
        if ((hurt.types & static_cast<std::uint32_t>(read_int(choice.value).value)) != 0) {
            names.push_back(lower(choice.label));
        }
    }
    return fmt::format("deals {} {}{}damage a second", show(hurt.damage), listed_in_full(names),
                       names.empty() ? "" : " ");
}

} // namespace maplint
