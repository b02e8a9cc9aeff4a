#include "liblint/analysis/not_checked.h"

#include "liblint/analysis/compile/source_textures.h"
#include "liblint/analysis/known_classes.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/play/play.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::optional<NotChecked> geometry_gap(const MapFacts& facts) {
    if (facts.map().form == MapForm::fragment) {
        return NotChecked{MapPart::geometry, "these are only entities that a script adds to a map",
                          "check the .bsp that loads them"};
    }
    if (facts.bsp() == nullptr) {
        return NotChecked{MapPart::geometry, "leaks and where things stand show only in a compiled map",
                          "check the .bsp"};
    }
    if (facts.landing().space() == nullptr) {
        return NotChecked{MapPart::geometry, "the .bsp is damaged", "compile the map again"};
    }
    if (facts.landing().reached_bound()) {
        return NotChecked{MapPart::geometry, "there are too many spawn points, catches or stops of a path",
                          "try the map in the game"};
    }
    return std::nullopt;
}

std::optional<NotChecked> textures_gap(const MapFacts& facts) {
    if (facts.bsp() != nullptr && facts.game().has.opens_every_wad) {
        const Needs& needs = facts.needs();
        return needs.some_wad_is_unread && !needs.missing_textures.empty()
                   ? std::optional(NotChecked{MapPart::textures,
                                              "a WAD that may have some of them was not read", "pass --game"})
                   : std::nullopt;
    }
    const SourceTextures& textures = facts.source_textures();
    if (!textures.is_in_doubt()) {
        return std::nullopt;
    }
    if (textures.wads_come_later) {
        return NotChecked{MapPart::textures, "the editor names the WADs only as it exports the .map",
                          "check the .map"};
    }
    std::vector<std::string> unseen;
    for (const ListedWad& wad : textures.wads) {
        if (wad.state == ListedWad::State::unseen) {
            unseen.emplace_back(file_name_of(wad.written));
        }
    }
    return NotChecked{MapPart::textures,
                      fmt::format("{} may be in {}, which maybe this computer does not have",
                                  counted(textures.unfound.size(), "texture"), listed(unseen)),
                      "put the WADs beside the map"};
}

std::optional<NotChecked> play_gap(const MapFacts& facts) {
    const Play* play = facts.played();
    if (play != nullptr && play->verdict == Verdict::unknown) {
        return NotChecked{MapPart::play, play->why, play->step};
    }
    if (facts.bsp() == nullptr && facts.map().form != MapForm::fragment) {
        return NotChecked{MapPart::play, "only a compiled map shows where players can go", "check the .bsp"};
    }
    if (play != nullptr && play->skipped) {
        return NotChecked{MapPart::play, play->skipped->why, play->skipped->step};
    }
    if (facts.bsp() != nullptr && !facts.landing().roaming_catches().empty()) {
        return NotChecked{MapPart::play,
                          "a catch watches something that moves freely, so its line is not known",
                          "try the catch in the game"};
    }
    return std::nullopt;
}

std::optional<NotChecked> scripts_gap(const MapFacts& facts) {
    const MapScripts& scripts = facts.scripts();
    const bool has_api = !facts.layout().script_api.empty();
    const std::string also_api = has_api ? "" : ", and pass --script-api";
    if (!scripts.unread.empty()) {
        const bool may_be_the_games =
            scripts.only_stock_is_unread || !facts.search().knows_stock() || facts.search().stand_in;
        return NotChecked{MapPart::scripts, listed(scripts.unread) + " could not be read",
                          (may_be_the_games ? "pass --game" : "make them readable") + also_api};
    }
    if (!scripts.all_read()) {
        return NotChecked{MapPart::scripts, "a script was not found, so the others were not compiled",
                          "add the missing script" + also_api};
    }
    if (!has_api && !scripts.module->files().empty()) {
        return NotChecked{MapPart::scripts, "they were not compiled, since the game's API file was not found",
                          "pass --script-api"};
    }
    const script::Compilation* compiled = facts.compilation();
    return compiled != nullptr && compiled->gap ? std::optional(not_compiled(*compiled->gap)) : std::nullopt;
}

std::optional<NotChecked> classes_gap(const MapFacts& facts) {
    if (has_games_fgd(facts)) {
        return std::nullopt;
    }
    const Game& game = facts.game();
    return NotChecked{MapPart::classes,
                      fmt::format("the game's FGD was not found, so maybe a wrong {} does not show",
                                  game.has.known_classes ? "key" : "class or key"),
                      fmt::format("pass --fgd with {}",
                                  contains(game.install.fgd, "*") ? "the game's FGD" : game.install.fgd)};
}

std::optional<NotChecked> stock_gap(const MapFacts& facts) {
    const SearchOrder& search = facts.search();
    if (facts.site().is_in_stock_list()) {
        return NotChecked{MapPart::stock,
                          "the stock list has this very map, so it may have your own files too",
                          "unless it is one of the game's maps, pass the list of a clean install"};
    }
    if (search.knows_stock() && !search.stand_in) {
        return std::nullopt;
    }
    if (search.knows_stock()) {
        return NotChecked{MapPart::stock, "no content folder is known, so an absent file is only a warning",
                          "pass --game or --root"};
    }
    return NotChecked{
        MapPart::stock, "nothing says which files ship with the game, so an absent file is only a warning",
        facts.layout().mixed_root != nullptr || facts.game().install.mixes_files ? "pass --stock"
                                                                                 : "pass --game or --stock"};
}

} // namespace

std::string_view name_of(MapPart part) {
    constexpr std::array<std::string_view, 6> names{"geometry", "textures", "play",
                                                    "scripts",  "classes",  "stock"};
    return names[static_cast<std::size_t>(part)];
}

NotChecked not_compiled(const script::CompileGap& gap) {
    switch (gap.cause) {
    case script::CompileGap::Cause::crash:
        return {MapPart::scripts, "AngelScript crashes on them", "change the code that crashes the compiler"};
    case script::CompileGap::Cause::limit:
        return {MapPart::scripts, "they are " + gap.detail, "make them smaller or simpler"};
    case script::CompileGap::Cause::no_compiler:
        return {MapPart::scripts, "the compiler could not be started: " + gap.detail,
                "let maplint start a second copy of itself"};
    case script::CompileGap::Cause::newer_language:
        break;
    }
    return {MapPart::scripts, "maplint's AngelScript is older than the game's, and cannot tell " + gap.detail,
            "try them in the game, whose compiler is newer"};
}

std::vector<NotChecked> find_not_checked(const MapFacts& facts) {
    std::vector<NotChecked> gaps;
    for (const auto find_gap : {geometry_gap, textures_gap, play_gap, scripts_gap, classes_gap, stock_gap}) {
        if (std::optional<NotChecked> gap = find_gap(facts)) {
            gaps.push_back(std::move(*gap));
        }
    }
    return gaps;
}

} // namespace maplint
