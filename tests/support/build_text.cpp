#include "tests/support/builders.h"
#include "tests/support/scratch.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

namespace maplint::test {

std::vector<std::array<Vec3, 3>> faces_of(const Bounds& box) {
    std::vector<std::array<Vec3, 3>> faces;
    for (const auto& [u, v] :
         {std::pair<Vec3, Vec3>{{1, 0, 0}, {0, 1, 0}}, {{0, 1, 0}, {0, 0, 1}}, {{0, 0, 1}, {1, 0, 0}}}) {
        faces.push_back({box.max + u, box.max, box.max + v});
        faces.push_back({box.min + v, box.min, box.min + u});
    }
    return faces;
}

std::string brush(const Bounds& box, const std::string& texture) {
    std::string text = "{\n";
    for (const auto& face : faces_of(box)) {
        for (const Vec3 point : face) {
            text += fmt::format("( {} {} {} ) ", point.x, point.y, point.z);
        }
        text += texture + " 0 0 0 1 1\n";
    }
    return text + "}\n";
}

std::string entity(const std::string& short_form, const std::string& inside) {
    std::string text = entity(short_form);
    return text.insert(text.size() - 2, inside);
}

std::string write_entity_text(std::span<const Entity> entities) {
    std::string text;
    for (const Entity& one : entities) {
        text += "{\n";
        for (const Pair& pair : one.pairs) {
            text += fmt::format("\"{}\" \"{}\"\n", pair.key, pair.value);
        }
        text += "}\n";
    }
    return text;
}

std::string registering_script(const std::string& classname, const std::string& function) {
    return fmt::format("class C{0} : ScriptBaseEntity {{}}\nvoid {1}() {{ "
                       "g_CustomEntityFuncs.RegisterCustomEntity(\"C{0}\", \"{0}\"); }}\n",
                       classname, function);
}

std::string small_api() {
    return contents(MAPLINT_SCENES "/../support/small_api.txt");
}

void write_raw_archive(const std::string& path, const Keys& files) {
    archive* out = archive_write_new();
    if (path.ends_with(".7z")) {
        archive_write_set_format_7zip(out);
    } else {
        archive_write_set_format_zip(out);
    }
    archive_write_open_filename(out, path.c_str());
    for (const auto& [name, bytes] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(bytes));
        archive_write_header(out, entry);
        archive_write_data(out, bytes.data(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(out);
}

} // namespace maplint::test
