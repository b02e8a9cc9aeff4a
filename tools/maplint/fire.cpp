#include "liblint/output/fire.h"

#include "liblint/findings/reporter.h"
#include "liblint/output/happening_words.h"
#include "libmap/base/nearest.h"
#include "libplay/map/level.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_fire(Invocation& call) {
    const Arguments& arguments = call.arguments;
    if (std::isnan(arguments.seconds) || arguments.seconds < 0 || arguments.seconds > 3600) {
        throw UsageError("--seconds needs a number from 0 to 3600");
    }
    const MapTask task = call.session.only_task();
    call.session.tell_surroundings({});
    const MapFile file = read_map_of(task);
    const MapFacts facts(task.site, file);
    const std::optional<NameId> name = facts.links().names().index_of(arguments.name);
    if (!(name && facts.links().exists(*name)) &&
        !(facts.game().has.rich_names && contains(arguments.name, "*"))) {
        throw UsageError(fmt::format(
            "no entity in {} has the name {}; {}", task.site.path, quote(arguments.name),
            suggest(nearest(arguments.name, facts.links().existing_names()), "give a targetname")));
    }
    try {
        const FiredRun fired(facts.level(), arguments.name, arguments.seconds);
        if (arguments.format == "json") {
            write_fire_json(fired, call.console);
        } else {
            call.console.write(fire_text(fired, FiredRun(facts.level(), "", arguments.seconds)));
        }
        const std::optional<Halt>& halt = fired.run.halt();
        if (halt && halt->kind == Halt::Kind::too_long) {
            throw UsageError(halt_words(facts.entities(), *halt) + "; pass fewer --seconds");
        }
        return halt ? Status::problems : Status::success;
    } catch (const DamagedTree& error) {
        throw UsageError(
            fmt::format("{} is damaged: {}; compile the map again", task.site.path, error.what()));
    }
}

} // namespace maplint
