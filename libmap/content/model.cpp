#include "libmap/content/model.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr std::int64_t sequence_size = 176;
constexpr std::int64_t event_size = 76;
constexpr std::int64_t body_part_size = 76;
constexpr std::int64_t submodel_size = 112;

/// Where a table's records lie, from the count at `count_at` and the offset at `offset_at` of `record`.
void add_offsets(const FileReader& file, std::string_view record, std::size_t count_at, std::size_t offset_at,
                 std::int64_t size, std::vector<std::int64_t>& offsets) {
    constexpr std::int64_t most_records = 65'536;
    const std::int64_t count = int_field(record, count_at);
    if (count < 0 || count + std::ssize(offsets) > most_records) {
        throw FileError(file.name(), fmt::format("damaged: one of its tables claims {} records", count));
    }
    for (std::int64_t index = 0; index < count; ++index) {
        offsets.push_back(int_field(record, offset_at) + (index * size));
    }
}

std::string read_table(const FileReader& file, std::string_view header, std::size_t count_at,
                       std::int64_t size, std::string_view what) {
    std::vector<std::int64_t> offsets;
    add_offsets(file, header, count_at, count_at + 4, size, offsets);
    return file.read_records(std::move(offsets), size, what);
}

bool has_meshes(const FileReader& file, std::string_view header) {
    const std::string parts = read_table(file, header, 204, body_part_size, "its body parts");
    std::vector<std::int64_t> offsets;
    for (std::size_t at = 0; at < parts.size(); at += body_part_size) {
        add_offsets(file, parts, at + 64, at + 72, submodel_size, offsets);
    }
    const std::string submodels = file.read_records(std::move(offsets), submodel_size, "its submodels");
    for (std::size_t at = 0; at < submodels.size(); at += submodel_size) {
        if (int_field(submodels, at + 72) > 0) {
            return true;
        }
    }
    return false;
}

void add_event(Model& model, std::int64_t event, std::string_view option) {
    if (event == 1004 || event == 1008 || event == 5004) {
        if (kind_of(option) == AssetKind::sound) {
            model.sounds.emplace_back(option.substr(option.starts_with('*') ? 1 : 0));
        }
    } else if (event == 5005 && iends_with(option, ".txt")) {
        model.muzzle_flashes.emplace_back(option);
    } else if (event == 5005 || event == 5001 || event == 5011 || event == 5021 || event == 5031) {
        if (kind_of(option) == AssetKind::sprite) {
            model.sprites.emplace_back(option);
        }
    }
}

void read_sequences(const FileReader& file, std::string_view header, Model& model) {
    const std::string sequences = read_table(file, header, 164, sequence_size, "its sequences");
    std::vector<std::int64_t> offsets;
    for (std::size_t at = 0; at < sequences.size(); at += sequence_size) {
        add_offsets(file, sequences, at + 48, at + 52, event_size, offsets);
        model.sequences.emplace_back(text_field(sequences, at, 32));
    }
    const std::string events = file.read_records(std::move(offsets), event_size, "its events");
    for (std::size_t at = 0; at < events.size(); at += event_size) {
        add_event(model, int_field(events, at + 4), trim(text_field(events, at + 12, 64)));
    }
    for (std::vector<std::string>* names : {&model.sounds, &model.sprites, &model.muzzle_flashes}) {
        std::ranges::sort(*names);
        names->erase(std::unique(names->begin(), names->end()), names->end());
    }
}

} // namespace

Model read_model(const FileReader& file, std::string_view header) {
    const bool is_texture_file =
        text_field(header, 8, 64).empty() && int_field(header, 180) > 0 && int_field(header, 164) == 0;
    if (is_texture_file) {
        return {};
    }
    const std::int64_t groups = int_field(header, 172);
    constexpr std::int64_t most_groups = 100;
    if (groups < 0 || groups > most_groups) {
        throw FileError(file.name(), fmt::format("damaged: it claims {} sequence files", groups));
    }
    Model model{.needs_texture_file = int_field(header, 180) == 0 && has_meshes(file, header),
                .sequence_files = std::max(0, static_cast<int>(groups) - 1)};
    constexpr std::int64_t group_size = 104;
    if (groups > 1 && file.holds(int_field(header, 176), groups * group_size)) {
        const std::string records = read_table(file, header, 172, group_size, "its sequence files");
        for (std::size_t at = group_size; at < records.size(); at += group_size) {
            model.stored_sequence_files.emplace_back(text_field(records, at + 32, 64));
        }
    }
    read_sequences(file, header, model);
    return model;
}

} // namespace maplint
