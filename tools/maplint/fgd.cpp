#include "fgd/writer.h"
#include "liblint/findings/reporter.h"
#include "liblint/jobs/script_fgd.h"
#include "liblint/output/findings.h"
#include "libmap/base/nearest.h"
#include "libmap/content/asset_path.h"
#include "tools/maplint/commands.h"

namespace maplint {
namespace {

/// The FGD may go to stdout, so these go to stderr.
void show_faults(const fgd::ClassSet& described, Invocation& call) {
    const Policy policy{.rules = &all_rules()};
    for (const Finding& finding : check_fgds(described, policy)) {
        call.console.usage(finding_text(finding, 0, call.console));
    }
}

std::vector<fgd::EntityClass> known_classes(Invocation& call) {
    const Arguments& arguments = call.arguments;
    fgd::ClassSet described;
    for (const std::string& path : arguments.content_paths.fgds) {
        described.load(to_path(path));
    }
    described.link();
    show_faults(described, call);
    std::vector<fgd::EntityClass> classes;
    for (const std::string& name : arguments.classes.empty()
                                       ? std::vector{std::string(fgd::fall_catch::classname)}
                                       : arguments.classes) {
        if (const fgd::BuiltinClass* builtin = fgd::find_builtin(name)) {
            classes.push_back(builtin->definition);
        } else if (std::optional<fgd::EntityClass> found = described.standalone(name)) {
            classes.push_back(std::move(*found));
        } else {
            std::vector<std::string_view> names = described.names();
            names.insert(names.end(), {fgd::fall_catch::classname, fgd::hurt::classname});
            throw UsageError(
                fmt::format("there is no class {}; {}", quote(name),
                            suggest(nearest(name, names), "trigger_fall_catch and trigger_hurt are built in, "
                                                          "and --fgd or --from-script gives others")));
        }
    }
    return classes;
}

std::vector<fgd::EntityClass> classes_for(Invocation& call) {
    if (!call.arguments.paths.empty()) {
        return classes_of_maps(call.session, call.arguments.classes);
    }
    return call.arguments.from_script.empty()
               ? known_classes(call)
               : classes_of_script(call.session, call.arguments.from_script, call.arguments.classes);
}

} // namespace

Status run_fgd(Invocation& call) {
    const Arguments& arguments = call.arguments;
    const std::map<std::string_view, fgd::Editor> editors{{"hammer", fgd::Editor::hammer},
                                                          {"jack", fgd::Editor::jack},
                                                          {"trenchbroom", fgd::Editor::trenchbroom}};
    call.deliver(fgd::write_fgd(classes_for(call), editors.at(arguments.editor)));
    return Status::success;
}

} // namespace maplint
