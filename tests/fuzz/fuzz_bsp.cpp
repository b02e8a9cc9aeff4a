#include "libbsp/damage.h"
#include "libbsp/hulls.h"
#include "libbsp/leak.h"
#include "libbsp/lightmaps.h"
#include "libbsp/surfaces.h"
#include "libbsp/visibility.h"
#include "tests/fuzz/targets.h"
#include "tests/support/memory_reader.h"

void maplint::test::fuzz_bsp(std::string_view bytes) {
    const MemoryReader file("input", bytes);
    const BspFile bsp(file);
    require_located(bsp.read_map().diagnostics);
    const Hulls hulls(bsp);
    try {
        for (const Hull hull : {Hull::point, Hull::standing, Hull::crouching}) {
            const Trace trace = hulls.trace(0, hull, {-100, 3, 100}, {700, 50, -600});
            require(!(trace.fraction < 0) && !(trace.fraction > 1));
            hulls.contents(0, hull, {0, 0, 40});
        }
        const Bounds world{{-512, -512, -512}, {512, 512, 512}};
        if (find_tree_damage(bsp).empty() && is_leaked(hulls, world)) {
            require(ways_out(hulls, world, {0, 0, 40}).size() <= 6);
        }
        Facet face;
        for (const Vec3 corner : {Vec3{-60, 3, 60}, Vec3{60, 50, -60}, Vec3{60, -50, 0}}) {
            face.add(corner);
        }
        std::vector<Facet> parts;
        hulls.find_open_parts(0, Hull::crouching, face, parts);
        require(std::ranges::none_of(parts, &Facet::empty));
        bool gave_up = false;
        hulls.open_point(0, Hull::standing, {{-64, -64, -64}, {64, 64, 0}}, gave_up);
    } catch (const DamagedTree& damage) {
        require(*damage.what() != '\0');
    }
    require(bsp.textures().slots.size() <= bytes.size());
    require(find_lump_damage(bsp).size() <= lump_count);
    require(measure_lightmaps(bsp, 64).long_faces <= bytes.size());
    require(!is_well_within(bsp, 1e30, -1));
    require(!shown_textures(bsp) || bsp.count(Lump::faces) > 0);
    const Records& faces = bsp.records(Lump::faces);
    for (std::int64_t at = 0; faces.has(at) && at < 256; ++at) {
        const std::optional<Surface> surface = surface_of(bsp, face_from(faces[at]));
        require(!surface || surface->corners.size() >= 3);
        const FaceLight light = light_of(bsp, faces[at]);
        require(light.samples.size() == light.width * light.height * 3);
    }
    const Visibility visibility(bsp);
    require(visibility.count_in_view(visibility.leaves_of_faces()).size() == visibility.last_leaf() + 1);
}
