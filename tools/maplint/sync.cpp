#include "liblint/output/sync.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_sync(Invocation& call) {
    const SyncOptions& arguments = call.arguments.sync;
    const SyncCounts counts = sync_maps(call.session, arguments, call.arguments.pack.campaign,
                                        [&](std::string_view map, const SyncResult& result) {
                                            write_sync_result(map, result, call.console);
                                        });
    if (counts.maps > call.session.failures().size() || counts.changed > 0) {
        call.console.line(sync_summary(counts, arguments.only_check), Style::strong);
    }
    return counts.unfinished > 0 || (arguments.only_check && counts.changed > 0) ? Status::problems
                                                                                 : Status::success;
}

} // namespace maplint
