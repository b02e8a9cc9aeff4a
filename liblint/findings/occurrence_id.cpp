#include "liblint/findings/occurrence_id.h"

#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::optional<OccurrenceId::Point> position_of(const Entity& entity) {
    const bool is_unknown = entity.brush_model && entity.bounds.empty();
    if (!entity.targetname.empty() || is_unknown || entity.classname == "worldspawn") {
        return std::nullopt;
    }
    return rounded(entity.origin() + entity.bounds.centre());
}

} // namespace

OccurrenceId id_of(const Rule& rule, const FaultSite& site, std::string_view map_path) {
    OccurrenceId id{std::string(rule.name), site.subject};
    if (site.other != nullptr) {
        const auto position = position_of(*site.other);
        id.subject = position ? show(*position) : std::string(site.other->targetname);
    }
    if (site.only_leads_there) {
        return id;
    }
    if (site.entity != nullptr) {
        id.classname = site.entity->classname;
        id.targetname = site.entity->targetname;
        id.key = site.key;
        id.position = position_of(*site.entity);
    } else if (site.location.source != nullptr && site.location.source->name() != map_path) {
        id.file = lower(file_name_of(site.location.source->name()));
    }
    return id;
}

std::optional<OccurrenceId::Point> rounded(Vec3 point) {
    const auto whole = [](double value) { return std::llround(std::clamp(value, -1e9, 1e9)); };
    return is_finite(point)
               ? std::optional(OccurrenceId::Point{whole(point.x), whole(point.y), whole(point.z)})
               : std::nullopt;
}

std::string show(const OccurrenceId::Point& point) {
    return fmt::format("{} {} {}", point[0], point[1], point[2]);
}

} // namespace maplint
