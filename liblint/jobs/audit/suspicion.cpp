#include "liblint/jobs/audit/suspicion.h"

#include "libmap/content/asset_path.h"
#include "libmap/content/res_file.h"

namespace maplint {

bool Suspicion::includes(std::string_view path) const {
    const AssetKind kind = kind_of(path);
    const bool is_binary =
        kind != AssetKind::other || is_picture(path) || iends_with(path, ".wad") || iends_with(path, ".bsp");
    const bool is_of_its_kind =
        reach == Reach::any_file || (reach == Reach::download && !why_never_sent(path)) ||
        (reach == Reach::model && (kind == AssetKind::model || kind == AssetKind::sprite)) ||
        (reach == Reach::text && !is_binary);
    return (is_of_its_kind || !wildcard.ends_with('*')) && matches_wildcard(wildcard, path);
}

} // namespace maplint
