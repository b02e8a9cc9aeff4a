#include "liblint/analysis/series.h"

#include "liblint/analysis/exits.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

std::string_view first_letters_of(std::string_view name) {
    return {name.begin(), std::ranges::find_if_not(name, is_letter)};
}

} // namespace

bool have_one_stem(std::string_view one, std::string_view other) {
    return iequals(first_letters_of(one), first_letters_of(other));
}

Series find_series(const MapFacts& facts) {
    constexpr std::size_t most_maps = 128;
    const std::string own = lower(facts.site().name);
    StringSet next_maps;
    for (const Exit& way_out : find_exits(facts)) {
        next_maps.insert(lower(way_out.map));
    }
    Series series;
    const Root* beside = facts.layout().beside;
    for (const File* file : beside != nullptr ? beside->files_in("") : std::vector<const File*>{}) {
        if (!is_compiled_map(file->path) || series.size() == most_maps) {
            continue;
        }
        std::string name = lower(without_extension(file_name_of(file->path)));
        if (name != own && (have_one_stem(name, own) || next_maps.contains(name))) {
            if (const MapTies* ties = facts.files().ties(*file, facts.game())) {
                series.emplace(std::move(name), ties);
            }
        }
    }
    return series;
}

} // namespace maplint
