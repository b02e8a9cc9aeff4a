#include "liblint/rules/needed_file.h"

namespace maplint {
namespace {

constexpr Rule texture_missing{"texture-missing", Severity::error, "No WAD supplies a texture", R"(
The texture is not embedded in the .bsp, and none of the WADs that worldspawn lists has it. Ship the WAD, or
embed it with the compiler's -wadinclude. A listed WAD that is absent and not needed is no finding. It is a
warning when a listed WAD could not be read, or may be stock.
)"};

void check_textures(const MapFacts& facts, Reporter& report) {
    const Needs& needs = facts.needs();
    if (needs.missing_textures.empty() || std::ranges::any_of(needs.files, [](const auto& file) {
            return file.second.is_wad && file.second.located.obstacle != nullptr;
        })) {
        return;
    }
    FindingDraft textures(report, texture_missing,
                          needs.some_wad_is_unread ? Severity::warning : Severity::error);
    for (const std::string& name : needs.missing_textures) {
        textures.add({facts.map().world(), "wad", {}, name}, name);
    }
    if (textures.empty()) {
        return;
    }
    std::vector<std::string> absent;
    bool some_may_be_stock = false;
    for (const auto& [key, file] : needs.files) {
        if (file.is_wad && file.located.file == nullptr && (file.is_custom() || file.doubt != nullptr)) {
            absent.emplace_back(file.path);
            some_may_be_stock |= file.located.status == FileStatus::unknown;
        }
    }
    std::string message =
        fmt::format("no WAD {}supplies {}: {}", needs.some_wad_is_unread ? "that was read " : "",
                    counted(textures.labels().size(), "texture"), textures.list(12));
    if (!absent.empty()) {
        message += fmt::format("; {} {} not found", listed(absent, 12), absent.size() == 1 ? "was" : "were");
    }
    textures.finish(message,
                    some_may_be_stock
                        ? std::string(why_unknown(facts.search()))
                        : "put the WAD at the top of the content folder, or compile with -wadinclude");
}

} // namespace

RuleFamily texture_rules() {
    return {RuleGroup::files, {&texture_missing}, check_textures};
}

} // namespace maplint
