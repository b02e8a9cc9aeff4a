#include "fgd/writer.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/nearest.h"
#include "libmap/content/asset_path.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/script_fgd.h"

namespace maplint {
namespace {

std::vector<fgd::EntityClass> known_classes(const Arguments& options) {
    fgd::ClassSet described;
    for (const std::string& path : options.content_paths.fgds) {
        described.load(to_path(path));
    }
    described.link();
    std::vector<fgd::EntityClass> classes;
    for (const std::string& name :
         options.classes.empty() ? std::vector{std::string(fgd::fall_catch::classname)} : options.classes) {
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

std::vector<fgd::EntityClass> classes_for(Session& session) {
    if (!session.options().paths.empty()) {
        return classes_of_maps(session);
    }
    return session.options().from_script.empty() ? known_classes(session.options())
                                                 : classes_of_script(session);
}

} // namespace

Status run_fgd(Session& session) {
    const Arguments& options = session.options();
    const std::map<std::string_view, fgd::Editor> editors{{"hammer", fgd::Editor::hammer},
                                                          {"jack", fgd::Editor::jack},
                                                          {"trenchbroom", fgd::Editor::trenchbroom}};
    session.deliver(fgd::write_fgd(classes_for(session), editors.at(options.editor)));
    return Status::success;
}

} // namespace maplint
