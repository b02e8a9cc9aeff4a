#include "libplay/walk/detours.h"

#include "libbsp/cell_tree.h"

namespace maplint {
namespace {

/// Works from the end of a script to its start, since a needless goal may need those before it.
class DetourCutter {
public:
    DetourCutter(const Explorer& explorer, const ScriptLine& last, Walk& shortest)
        : explorer_(explorer), kept_{last}, shortest_(shortest) {}

    /// The walker has done all that comes before the lines.
    void cut(const Walker& before, std::span<const ScriptLine> lines) {
        if (lines.empty() || can_skip(before, lines)) {
            return;
        }
        const std::span<const ScriptLine> earlier = lines.first(lines.size() / 2);
        const std::span<const ScriptLine> later = lines.subspan(earlier.size());
        if (Walker halfway = before; !earlier.empty() && explorer_.replay(halfway, earlier)) {
            cut(halfway, later);
        } else {
            kept_.insert(kept_.begin(), later.begin(), later.end());
        }
        cut(before, earlier);
    }

private:
    bool can_skip(Walker walker, std::span<const ScriptLine> lines) {
        std::vector<ScriptLine> rest = kept_;
        // The way to the next goal may be all that of those before it.
        Effort& next = rest.front().effort;
        for (const ScriptLine& line : lines) {
            next.goes_one_way |= line.effort.goes_one_way;
            next.leaps |= line.effort.leaps;
            next.boards_the_restless |= line.effort.boards_the_restless;
            next.patience = std::max(next.patience, line.effort.patience);
        }
        if (!explorer_.replay(walker, rest)) {
            return false;
        }
        Walk walk = explorer_.result_of(walker);
        if (walk.end != Walk::End::exit) {
            return false;
        }
        shortest_ = std::move(walk);
        kept_ = std::move(rest);
        return true;
    }

    const Explorer& explorer_;
    std::vector<ScriptLine> kept_;
    Walk& shortest_;
};

} // namespace

void leave_out_detours(const Explorer& explorer, Explorer::Result& found) {
    std::vector<ScriptLine>& script = found.script;
    if (script.empty() || script.back().entity != found.walk.exit) {
        script.push_back({found.walk.exit, false, efforts::leaping});
    }
    try {
        DetourCutter(explorer, script.back(), found.walk)
            .cut(explorer.new_walker(), std::span(script).first(script.size() - 1));
    } catch (const TooLarge&) {
        found.walk.may_have_detours = true;
    }
}

} // namespace maplint
