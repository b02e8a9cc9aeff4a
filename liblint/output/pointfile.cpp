#include "liblint/output/pointfile.h"

#include <fmt/core.h>

#include <array>
#include <set>

namespace maplint {
namespace {

std::string point_text(Vec3 point) {
    return fmt::format("{:.2f} {:.2f} {:.2f}", point.x, point.y, point.z);
}

} // namespace

std::vector<Vec3> places_of(const std::vector<Finding>& findings) {
    std::vector<Vec3> places;
    std::set<std::string> seen;
    for (const Finding& finding : findings) {
        for (const Occurrence& occurrence : finding.occurrences) {
            if (const std::optional<Vec3> place = occurrence.place();
                place && seen.insert(point_text(*place)).second) {
                places.push_back(*place);
            }
        }
    }
    return places;
}

std::string pointfile_text(const std::vector<Vec3>& places, PointfileForm form) {
    constexpr std::array<Vec3, 3> arms{{{32, 0, 0}, {0, 32, 0}, {0, 0, 32}}};
    std::string text;
    for (const Vec3 place : places) {
        // Some editors join all the points, so each star starts and ends at its middle.
        const std::string middle = point_text(place);
        text += form == PointfileForm::points ? middle + "\n" : "";
        for (const Vec3 arm : arms) {
            const std::string one = point_text(place - arm);
            const std::string other = point_text(place + arm);
            text += form == PointfileForm::points
                        ? fmt::format("{}\n{}\n{}\n", one, other, middle)
                        : fmt::format("{0} - {1}\n{1} - {2}\n{2} - {0}\n", middle, one, other);
        }
    }
    return text;
}

} // namespace maplint
