#include "tests/support/builders.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

namespace maplint::test {

Keys keys_of(const std::string& short_form) {
    Keys keys;
    for (const std::string_view word : words(short_form)) {
        const std::string_view key = before(word, "=");
        if (keys.empty()) {
            keys.emplace_back("classname", word);
        } else {
            const std::string_view value = word.substr(key.size() + 1);
            const bool is_vector =
                is_one_of(key, {"origin", "offset", "angles", "minhullsize", "maxhullsize"});
            keys.emplace_back(key, is_vector ? replace_all(value, "_", " ") : std::string(value));
        }
    }
    // Editors write the volume of a new sound.
    if (short_form.starts_with("ambient_generic") && !contains(short_form, "health=")) {
        keys.emplace_back("health", "10");
    }
    return keys;
}

std::string entity(const std::string& short_form) {
    std::string text = "{\n";
    for (const auto& [key, value] : keys_of(short_form)) {
        text.append("\"").append(key).append("\" \"").append(value).append("\"\n");
    }
    return text + "}\n";
}

std::string build_model(const ModelPlan& plan) {
    constexpr int sequence_at = 244;
    constexpr int body_part_at = sequence_at + 176;
    constexpr int submodel_at = body_part_at + 76;
    constexpr int events_at = submodel_at + 112;
    Packer out;
    out.text("IDST", 4).i32(10).text("test.mdl", 64).zeros(events_at - 72);
    out.put_at(164, 1).put_at(168, sequence_at).put_at(172, plan.sequence_groups).put_at(180, plan.textures);
    out.put_at(204, 1).put_at(208, body_part_at);
    out.bytes.replace(sequence_at, plan.sequence.size(), plan.sequence);
    out.put_at(sequence_at + 48, static_cast<int>(plan.events.size())).put_at(sequence_at + 52, events_at);
    out.put_at(body_part_at + 64, 1)
        .put_at(body_part_at + 72, submodel_at)
        .put_at(submodel_at + 72, plan.meshes);
    for (const auto& [event, option] : plan.events) {
        out.i32(0).i32(event).i32(0).text(option, 64);
    }
    out.zeros(plan.padding);
    return out.put_at(72, static_cast<int>(out.bytes.size())).bytes;
}

std::string build_sprite(int frames) {
    Packer out;
    out.text("IDSP", 4).i32(2).zeros(12).i32(16).i32(16).i32(frames).zeros(8).i16(256).zeros(768);
    for (int frame = 0; frame < frames; ++frame) {
        out.zeros(12).i32(16).i32(16).zeros(256);
    }
    return out.bytes;
}

std::string build_wave(int cue_points, std::size_t samples) {
    Packer out;
    out.text("RIFF", 8).text("WAVEfmt ", 8).i32(16).i16(1).i16(1).i32(11'025).i32(11'025).i16(1).i16(8);
    out.text("data", 4).i32(samples).zeros(samples + (samples % 2));
    out.text("cue ", 4)
        .i32(4 + (24 * cue_points))
        .i32(cue_points)
        .zeros(24 * static_cast<std::size_t>(cue_points));
    return out.put_at(4, static_cast<int>(out.bytes.size()) - 8).bytes;
}

std::string build_tga(int type, int bits) {
    Packer out;
    out.zeros(2).put(static_cast<char>(type)).zeros(9).i16(16).i16(16).i16(bits);
    return out.zeros(32 * static_cast<std::size_t>(bits)).bytes;
}

std::string build_file(const std::string& path) {
    switch (kind_of(path)) {
    case AssetKind::model:
        return build_model();
    case AssetKind::sprite:
        return build_sprite();
    case AssetKind::sound:
        return build_wave();
    case AssetKind::other:
        break;
    }
    return iends_with(path, ".tga") ? build_tga() : "x";
}

std::string build_pak(const std::vector<std::string>& paths) {
    Packer out{"PACK"};
    out.i32(12).i32(64 * paths.size());
    for (const std::string& path : paths) {
        out.text(path, 64);
    }
    return out.bytes;
}

std::string build_wad(const std::vector<std::string>& textures) {
    Packer out;
    out.text("WAD3", 4).i32(textures.size()).i32(12 + 64).zeros(64);
    for (const std::string& name : textures) {
        out.i32(12).i32(64).i32(64).i32(0x43).text(name, 16);
    }
    return out.bytes;
}

} // namespace maplint::test
