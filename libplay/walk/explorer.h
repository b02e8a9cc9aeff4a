#pragma once

#include "libplay/walk/agenda.h"
#include "libplay/walk/walker.h"

namespace maplint {

namespace efforts {
constexpr Effort plain{.patience = 2};
constexpr Effort one_way{.goes_one_way = true, .patience = 12};
constexpr Effort patient{.goes_one_way = true, .patience = 60};
constexpr Effort careful{.leaps = true, .patience = 30};
constexpr Effort leaping{.goes_one_way = true, .leaps = true, .patience = 60};
constexpr Effort boarding{.goes_one_way = true, .leaps = true, .patience = 60, .boards_the_restless = true};
constexpr Effort desperate{
    .goes_one_way = true, .leaps = true, .is_desperate = true, .patience = 900, .boards_the_restless = true};
constexpr Effort helped{.goes_one_way = true,
                        .leaps = true,
                        .is_desperate = true,
                        .patience = 900,
                        .boards_the_restless = true,
                        .takes_help = true};
} // namespace efforts

/// A goal that was reached, and what that took.
struct ScriptLine {
    EntityId entity = no_entity;
    bool is_aboard = false;
    Effort effort;
    bool lingers = false; ///< Before it sets out.
};

/// Plays a map by doing whatever is nearest, with no more effort than finds something.
class Explorer {
public:
    enum class Manner : std::uint8_t {
        eager,   ///< Down a drop before it tries a leap.
        careful, ///< The other way round. It lets things come to rest, and at last takes help.
    };
    struct Result {
        Walk walk;
        std::vector<ScriptLine> script;
    };

    Explorer(Course& course, const Destination& destination);

    bool has_a_spawn_point() const { return spawn_point_ != no_entity; }
    Result explore(Agenda agenda, Manner manner, std::size_t work);
    /// Keeps later walks away from what has ended this one in the wrong way. False if nothing has.
    bool learn_from(const Walk& walk);
    Walker new_walker() const { return {course_, spawn_point_}; }
    /// False when a line cannot be done. Throws TooLarge.
    bool replay(Walker& walker, std::span<const ScriptLine> lines) const;
    Walk result_of(const Walker& walker) const;

private:
    Wishes wishes_for(std::vector<Goal> goals) const;
    bool reach(Walker& walker, const ScriptLine& line, std::optional<Leg> leg = {}) const;
    bool do_all(Walker& walker, Agenda& agenda, Manner manner, std::vector<ScriptLine>& script) const;

    Course& course_;
    const Destination& destination_;
    std::vector<bool> is_shunned_; ///< The other exits, and what has led to them.
    EntityId spawn_point_ = no_entity;
    bool has_room_ = false;
};

} // namespace maplint
