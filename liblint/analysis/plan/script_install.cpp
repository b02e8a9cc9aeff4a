#include "liblint/analysis/plan/cfg_plan.h"

#include "libgame/catch_script.h"
#include "liblint/analysis/plan/plan.h"
#include "libmap/base/disk.h"

namespace maplint {
namespace {

bool holds_our_script(const fs::path& path) {
    // Git and editors may change the line endings.
    const auto text = parse_or_damage<std::string>(
        [&] { return replace_all(open_file(path)->read_all(limits::script_file)->text(), "\r", ""); });
    return text.value && *text.value == fgd::fall_catch::script();
}

void find_copy(const MapFacts& facts, const ScriptLibrary& library, ScriptInstall& install) {
    using Copy = ScriptInstall::Copy;
    const Located located = facts.search().locate(installed_catch_script);
    install.path = located.file != nullptr ? to_path(located.file->display())
                                           : place_for_new_file(facts.search(), installed_catch_script);
    // The disk is asked too, since an earlier map of this run may have written it.
    if (std::error_code failure;
        located.access_fault == nullptr && !fs::exists(fs::symlink_status(install.path, failure))) {
        install.copy = Copy::absent;
    } else if (located.access_fault == nullptr && holds_our_script(install.path)) {
        install.copy = Copy::ours;
    } else {
        const auto module = library.module({std::string(installed_catch_script)});
        const script::Registration* registration = module->registration_of(fgd::fall_catch::classname);
        install.copy =
            registration != nullptr && registration->reached && module->entry_points("MapInit").empty()
                ? Copy::edited
                : Copy::useless;
    }
}

/// A line for a catch's script that is not there gets the new value, since it would stay an error.
std::string cfg_that_loads_it(const MapFacts& facts) {
    const std::string value = map_script_value(facts.game(), installed_catch_script);
    std::string text(facts.cfg() != nullptr ? facts.cfg()->source->text() : "");
    const auto is_ours = [](const script::ModuleFile& file) {
        return iequals(file.path, installed_catch_script);
    };
    if (std::ranges::any_of(facts.scripts().module->files(), is_ours)) {
        return text;
    }
    for (const EntryScript& entry : facts.scripts().entries) {
        if (entry.entity == nullptr && is_catch_script(entry.target.path) &&
            entry.target.located.file == nullptr) {
            const auto line =
                std::ranges::find(facts.cfg()->settings, entry.location.offset,
                                  [](const CfgLine& setting) { return setting.location.offset; });
            return text.replace(facts.cfg()->source->location_of(line->value).offset, line->value.size(),
                                value);
        }
    }
    return with_script_line(facts, installed_catch_script);
}

} // namespace

std::optional<ScriptInstall> plan_install(const MapFacts& facts, const ScriptLibrary& library) {
    const KnownClass* known = facts.entities().classes().find(fgd::fall_catch::classname);
    const auto is_unread_catch = [&](const std::string& path) {
        const Located located = facts.search().locate(path);
        return is_catch_script(path) && (located.file != nullptr || located.access_fault != nullptr);
    };
    if (known == nullptr || known->registration != nullptr ||
        std::ranges::any_of(facts.scripts().unread, is_unread_catch)) {
        return std::nullopt;
    }
    ScriptInstall install;
    find_copy(facts, library, install);
    install.cfg_text = install.copy == ScriptInstall::Copy::useless
                           ? std::string(facts.cfg() != nullptr ? facts.cfg()->source->text() : "")
                           : cfg_that_loads_it(facts);
    return install;
}

} // namespace maplint
