#include "liblint/rules/needed_file.h"

#include "libmap/content/asset_path.h"

namespace maplint {

FaultSite where_asked(const Needs& needs, const Reference& reference, std::string subject) {
    const Cause* cause = &reference.cause;
    while (cause->location.source == nullptr && cause->parent != no_file) {
        cause = &needs.best_reference(needs.files.at(cause->parent)).cause;
    }
    return {.entity = cause->entity,
            .key = cause->entity != nullptr ? cause->key : "",
            .location = cause->location,
            .subject = std::move(subject),
            .only_leads_there = cause != &reference.cause};
}

bool is_catch_sound(const Reference& reference) {
    const Entity* entity = reference.cause.entity;
    return entity != nullptr && entity->classname == fgd::fall_catch::classname &&
           reference.cause.key == "sound";
}

bool cannot_load_as_written(const Reference& reference) {
    const Resolved& target = *reference.target;
    if (target.located.access_fault != nullptr) {
        return false;
    }
    // A space in a name that comes from a model or list is no reason to think the path wrong.
    const bool is_excused =
        is_only_a_name(target.fault) && (reference.cause.entity == nullptr || reference.cause.key == "wad");
    return target.fault == PathFault::swallowed_character ||
           (target.fault != PathFault::none && !target.located.present() && !is_excused);
}

std::string why_unknown(const SearchOrder& search, std::string_view subject) {
    if (search.has_unread_pak && search.knows_stock()) {
        return fmt::format("{} may be in the game's pak0.pak, or another .pak that could not be read",
                           subject);
    }
    return fmt::format("{} may {}", subject,
                       search.stand_in ? "be in the game's folder, which --game can name"
                                       : "ship with the game, which --game or --stock would tell");
}

std::optional<std::string> advice_on_stray_copy(const MapFacts& facts, std::string_view path) {
    const Root* beside = facts.layout().beside;
    if (beside == nullptr || facts.search().stand_in) {
        return std::nullopt;
    }
    const File* copy = beside->find(path);
    copy = copy != nullptr ? copy : beside->find(file_name_of(path));
    if (copy == nullptr) {
        return std::nullopt;
    }
    return fmt::format("the game does not look for it where it is, at {}; move it to {}", copy->display(),
                       facts.search().own->content().display(path));
}

std::optional<std::string_view> FileSuggester::nearest(std::string_view path) {
    if (answers_left_-- <= 0) {
        return std::nullopt;
    }
    const std::string_view folder = folder_of(path);
    const std::string_view name = path.substr(folder.size());
    const std::string_view stem = without_extension(name);
    const AssetKind kind = kind_of(path);
    const std::vector<std::string_view> paths = search_.paths_in(folder);
    std::vector<std::string_view> names;
    names.reserve(paths.size());
    for (const std::string_view other : paths) {
        names.push_back(other.substr(std::min(folder.size(), other.size())));
        if (istarts_with(names.back(), stem) && kind_of(other) != AssetKind::other &&
            (kind_of(other) == kind || extension_of(name).empty()) &&
            without_extension(names.back()).size() == stem.size()) {
            return other;
        }
    }
    const std::optional<std::string_view> near =
        NameSuggester(names).nearest(name, NameSuggester::Reach::strict);
    return near ? std::optional(
                      paths[static_cast<std::size_t>(std::ranges::find(names, *near) - names.begin())])
                : std::nullopt;
}

std::optional<std::string_view> FileSuggester::nearest_sky(std::string_view name) {
    constexpr std::string_view top_side = "up.tga";
    if (answers_left_-- <= 0) {
        return std::nullopt;
    }
    std::vector<std::string_view> skies;
    for (const std::string_view path : search_.paths_in("gfx/env/")) {
        if (const std::string_view file = file_name_of(path); iends_with(file, top_side)) {
            skies.push_back(file.substr(0, file.size() - top_side.size()));
        }
    }
    return maplint::nearest(name, skies);
}

} // namespace maplint
