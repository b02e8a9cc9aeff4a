#include "tests/support/builders.h"

#include "libmap/base/text.h"

namespace maplint::test {

Keys keys_of(const std::string& short_form) {
    Keys keys;
    for (const std::string_view word : words(short_form)) {
        const std::string_view key = before(word, "=");
        if (keys.empty()) {
            keys.emplace_back("classname", word);
        } else {
            const std::string_view value = word.substr(key.size() + 1);
            const bool is_vector = is_one_of(key, {"origin", "offset", "angles"});
            keys.emplace_back(key, is_vector ? replace_all(value, "_", " ") : std::string(value));
        }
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

std::string build_wad(const std::vector<std::string>& textures) {
    Packer out;
    out.text("WAD3", 4).i32(textures.size()).i32(12 + 64).zeros(64);
    for (const std::string& name : textures) {
        out.i32(12).i32(64).i32(64).i32(0x43).text(name, 16);
    }
    return out.bytes;
}

} // namespace maplint::test
