#include "liblint/rules/needed_file.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule file_held_back{"file-held-back",
                              Severity::warning,
                              "The map loads a file that maplint does not publish",
                              R"(
A map can name any file, also a server's passwords. So `pack`, `sync` and the mirror's list take a file only
if both its folder and its kind are a map's content. Move the file to where such files belong. For another
kind of file there, name it under `files` in maplint.toml. Only `pack --add` takes a file from a private place.

For `pack` it is an error when the release would not work without the file.
)",
                              {R"(maps/mymap.cfg: sentence_file talk.txt
talk.txt: HELLO hum)",
                               R"(maps/mymap.cfg: sentence_file sound/mymap/talk.txt
sound/mymap/talk.txt: HELLO hum)"}};

/// A script that sends some other file to players runs as well without it.
bool breaks_the_release(const NeededFile& file) {
    return file.is_script || file.naming == Naming::by_key || kind_of(file.path) != AssetKind::other;
}

void check_held_back(const MapFacts& facts, Reporter& report) {
    // What an archive holds has been published already.
    if (facts.search().fresh_server) {
        return;
    }
    const Needs& needs = facts.needs();
    for (const auto& [key, file] : needs.files) {
        if (file.held_back == nullptr || file.located.status != FileStatus::found || file.doubt != nullptr) {
            continue;
        }
        if (facts.site().is_added(file.path)) {
            continue;
        }
        const Reference& reference = needs.best_reference(file);
        FaultSite site = where_asked(needs, reference, std::string(key));
        site.items = {std::string(file.path)};
        report.add(file_held_back,
                   facts.site().is_being_packed && breaks_the_release(file) ? Severity::error
                                                                            : Severity::warning,
                   site, fmt::format("{} is not packed or listed: {}", file.path, file.held_back->words),
                   fmt::format("needed as {}; if it is not private, {}", needs.chain(reference.cause),
                               way_to_publish));
    }
}

} // namespace

RuleFamily held_back_rules() {
    return {RuleGroup::files, {&file_held_back}, check_held_back};
}

} // namespace maplint
