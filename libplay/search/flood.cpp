#include "libplay/search/flood.h"

#include "libmap/base/limits.h"

#include <algorithm>
#include <cmath>

namespace maplint {
namespace {

/// Covers rounding, and a step that is taken on landing.
constexpr double height_slack = 1;
constexpr double range_slack = 8;
/// An optional would cost a tenth of the time of a flood.
constexpr double out_of_range = -1;
constexpr std::size_t run_length = 32;
/// So many footholds are tried when the air first gets to a spot.
constexpr std::size_t last_few = 4;

bool surely_holds(const Terrain& terrain, const Spot& spot) {
    constexpr double narrowest_lift = 64;
    const Level& level = terrain.level();
    if (spot.kind == Spot::Kind::contact || spot.kind == Spot::Kind::slope) {
        return false;
    }
    const auto [first, end] = terrain.spots_in(spot.cell);
    for (std::uint32_t index = first; index < end; ++index) {
        const Spot other = terrain.spot(index);
        const Vec3 shared = other.box.within(spot.box).size();
        const bool is_in_the_way = other.kind == Spot::Kind::contact && other.box.overlaps(spot.box) &&
                                   (shared.x >= spot.box.size().x || shared.y >= spot.box.size().y);
        if (is_in_the_way &&
            (level.is_exit(other.entity) || level[other.entity].effect == PlayEffect::teleports)) {
            return false;
        }
    }
    if (spot.kind == Spot::Kind::ride) {
        const Vec3 size = level.entities()[spot.entity].bounds.size();
        return std::min(size.x, size.y) >= narrowest_lift &&
               level[spot.entity].effect != PlayEffect::pushes && !level[spot.entity].rotation.turns();
    }
    return spot.kind != Spot::Kind::climb || level[spot.entity].effect == PlayEffect::ladder;
}

} // namespace

Flood::Flood(const Terrain& terrain, const Abilities& abilities)
    : terrain_(&terrain), abilities_(abilities), cells_(terrain.tree().cells().size()),
      states_(terrain.spot_count()), is_touched_(terrain.level().size()) {}

void Flood::clear() {
    for (const std::uint32_t cell : touched_cells_) {
        cells_[cell] = {};
        const auto [first, end] = terrain_->spots_in(cell);
        std::fill(states_.begin() + first, states_.begin() + end, State::unseen);
    }
    for (const auto& [index, event] : reached_) {
        if (const Spot spot = terrain_->spot(index); spot.kind == Spot::Kind::contact) {
            is_touched_[spot.entity] = false;
        }
    }
    touched_cells_.clear();
    shut_cells_.clear();
    rising_.clear();
    footholds_.clear();
    runs_.clear();
    looked_around_ = 0;
    far_spots_.clear();
    waiting_.clear();
    reached_.clear();
    judged_ = 0;
    most_gain_ = 0;
}

double Flood::rise_from(const Foothold& from) const {
    const bool can_jump =
        from.kind != Spot::Kind::slope && from.kind != Spot::Kind::water && from.kind != Spot::Kind::poison;
    return (can_jump ? abilities_.rise : 0) + from.lift;
}

double Flood::reach_from(const Foothold& from) const {
    const bool is_wet = from.kind == Spot::Kind::water || from.kind == Spot::Kind::poison;
    return (is_wet ? abilities_.water_reach : abilities_.reach) + height_slack;
}

/// How far a jump goes until it has fallen to the box. Under 0 if that is not far enough.
double Flood::range_to(const Foothold& from, const Bounds& to) const {
    const double rise = rise_from(from);
    const double drop = from.box.max.z + rise + reach_from(from) - to.min.z;
    if (drop < 0) {
        return out_of_range;
    }
    const Vec3 gap = from.box.gap_to(to);
    const double squared_gap = (gap.x * gap.x) + (gap.y * gap.y);
    const double speed = abilities_.speed + from.thrust;
    // Most are too far even by this generous range, which needs no square root.
    if (squared_gap * abilities_.gravity >
        (8 * speed * speed * (rise + drop)) + (2 * range_slack * range_slack * abilities_.gravity)) {
        return out_of_range;
    }
    const double seconds = (std::sqrt(rise) + std::sqrt(drop)) * std::sqrt(2 / abilities_.gravity);
    const double range = (speed * seconds) + range_slack;
    return squared_gap <= range * range ? range : out_of_range;
}

bool Flood::is_truly_in_range(const Foothold& from, const Spot& to) const {
    const double range = range_to(from, to.box);
    return range >= 0 && terrain_->are_within(range, from.box, from.corners, to.box, to.corners);
}

bool Flood::is_in_range(const Spot& from, const Spot& to) const {
    return is_truly_in_range({.box = from.box, .kind = from.kind, .corners = from.corners}, to);
}

bool Flood::can_go(const Foothold& from, const Spot& to) const {
    if (!is_truly_in_range(from, to)) {
        return false;
    }
    if (!abilities_.needs_witness || from.cell == to.cell) {
        return true;
    }
    const Spot floor{.box = from.box, .corners = from.corners};
    const auto [near, far] = terrain_->nearest_points(floor, to);
    constexpr double inwards = 0.05;
    const Vec3 start = lerp(near, terrain_->middle_of(floor), inwards);
    // Two floors that meet in an opening need no line between them, which might cut a corner.
    const bool are_one_floor =
        from.kind == Spot::Kind::floor && to.kind == Spot::Kind::floor &&
        from.corners.count + to.corners.count > 0 && length(far - near) < 0.1 &&
        std::ranges::count(terrain_->openings_of(from.cell), to.cell, &Opening::to) > 0;
    return is_traced(from, to, start, are_one_floor ? start : lerp(far, terrain_->middle_of(to), inwards));
}

bool Flood::is_traced(const Foothold& from, const Spot& to, Vec3 start, Vec3 end) const {
    const double start_height = (from.kind == Spot::Kind::floor ? from.box.max.z : start.z) + 1;
    const double end_height = (to.kind == Spot::Kind::floor ? to.box.max.z : end.z) + 1;
    const Level& level = terrain_->level();
    const bool ends_on_the_way = std::ranges::any_of(level.exits(), [&](EntityId exit) {
        return level[exit].action == Action::touch &&
               box_of(level.entities()[exit])
                   .overlaps(bounds_of(start, end).grown(half_size(Hull::crouching)));
    });
    return !ends_on_the_way &&
           terrain_->is_open_between({start.x, start.y, start_height}, {end.x, end.y, end_height});
}

EntityId shut_cover_of(const CellTree& tree, std::uint32_t cell, const Progress& progress) {
    const std::vector<Cover>& covers = tree.covers();
    for (std::uint32_t cover = tree.cells()[cell].cover; cover != 0; cover = covers[cover].next) {
        if (progress.lets_by(covers[cover]) == no_event) {
            return covers[cover].owner;
        }
    }
    return no_entity;
}

std::vector<EntityId> Flood::shut_in_the_way(const Progress& progress) const {
    std::vector<EntityId> shut = collect(
        shut_cells_, [&](std::uint32_t cell) { return shut_cover_of(terrain_->tree(), cell, progress); });
    std::erase(shut, no_entity);
    return shut;
}

bool Flood::has_entered(const Bounds& box) const {
    std::vector<std::uint32_t> cells;
    terrain_->tree().find_cells(box, cells);
    return std::ranges::any_of(cells,
                               [this](std::uint32_t cell) { return height_in(cell) > -Bounds::unbounded; });
}

void Flood::enter(std::uint32_t cell, double height, EventId cause) {
    CellState& state = cells_[cell];
    if (state.event == no_event) {
        touched_cells_.push_back(cell);
    }
    state.height = height;
    state.event = cause;
    if (!std::exchange(state.is_rising, true)) {
        rising_.push_back(cell);
    }
}

void Flood::raise(std::uint32_t cell, double height, EventId cause, Progress& progress) {
    const CellTree& tree = terrain_->tree();
    CellState& state = cells_[cell];
    if (height <= state.height) {
        return;
    }
    if (state.height == -Bounds::unbounded && shut_cover_of(terrain_->tree(), cell, progress) != no_entity) {
        if (state.event == no_event) {
            touched_cells_.push_back(cell);
            shut_cells_.push_back(cell);
        }
        if (height > state.knocked) {
            state.knocked = height;
            state.event = cause;
        }
        return;
    }
    for (std::uint32_t cover = tree.cells()[cell].cover; cover != 0; cover = tree.covers()[cover].next) {
        const Cover& passed = tree.covers()[cover];
        const Event pass{passed.is_veil ? Event::Kind::pass_veil : Event::Kind::pass, passed.owner};
        if (const Event& last = progress.journal[cause];
            last.kind != pass.kind || last.entity != pass.entity) {
            cause = progress.journal.add(pass, {cause, progress.lets_by(passed)});
        }
    }
    enter(cell, height, cause);
}

void Flood::stand(const Foothold& foothold, Progress& progress) {
    if (footholds_.size() % run_length == 0) {
        runs_.push_back(
            {.kind = Spot::Kind::floor, .lift = std::max(0.0, abilities_.water_reach - abilities_.reach)});
    }
    runs_.back().box.add(foothold.box);
    runs_.back().thrust = std::max(runs_.back().thrust, foothold.thrust);
    runs_.back().lift = std::max(runs_.back().lift, foothold.lift);
    footholds_.push_back(foothold);
    const double gain = abilities_.flies ? Bounds::unbounded : rise_from(foothold) + reach_from(foothold);
    most_gain_ = std::max(most_gain_, gain);
    raise(foothold.cell, foothold.box.max.z + gain, foothold.event, progress);
}

void Flood::seed(const Bounds& box, EventId cause, Progress& progress) {
    if (!is_finite(box.min) || !is_finite(box.max)) {
        return;
    }
    std::vector<std::uint32_t> found;
    terrain_->tree().find_cells(box, found);
    if (const bool is_point = box.size() == Vec3{}; is_point && found.empty()) {
        // The game frees a player who is stuck by a little.
        constexpr double nudge = 24;
        seed(box.grown({nudge, nudge, 2 * nudge}), cause, progress);
    } else if (is_point && cells_[found.front()].height < box.max.z) {
        enter(found.front(), box.max.z, cause);
    }
    for (const std::uint32_t cell : found) {
        stand({box.within(terrain_->tree().cells()[cell].bounds), cell, Spot::Kind::slope, cause}, progress);
    }
}

void Flood::seed_on(std::uint32_t spot, Progress& progress) {
    enter(terrain_->spot(spot).cell, terrain_->spot(spot).box.min.z, Journal::map_start);
    arrive_at(spot, Journal::map_start, progress);
}

void Flood::improve(const Abilities& abilities, EventId cause, Progress& progress) {
    abilities_ = abilities;
    std::vector<Foothold> known = std::exchange(footholds_, {});
    footholds_.reserve(known.capacity());
    runs_.clear();
    EventId last_event = no_event;
    EventId joined = no_event;
    for (Foothold& foothold : known) {
        if (std::exchange(last_event, foothold.event) != foothold.event) {
            joined = progress.journal.join(foothold.event, cause);
        }
        foothold.event = joined;
        stand(foothold, progress);
    }
    for (FarSpot& far : far_spots_) {
        far.tried = 0;
    }
    for (auto& [spot, tried] : parked_) {
        tried = 0;
    }
}

void Flood::arrive_at(std::uint32_t index, EventId cause, Progress& progress) {
    const Spot spot = terrain_->spot(index);
    states_[index] = State::reached;
    reached_.emplace_back(index, cause);
    if (spot.kind == Spot::Kind::contact) {
        is_touched_[spot.entity] = true;
        return;
    }
    if (spot.entity != no_entity && spot.kind != Spot::Kind::ride &&
        progress.journal[cause].entity != spot.entity &&
        (spot.kind == Spot::Kind::floor || terrain_->level()[spot.entity].effect == PlayEffect::ladder)) {
        cause = progress.journal.add({Event::Kind::stand, spot.entity}, {cause});
    }
    Foothold foothold{
        .box = spot.box, .cell = spot.cell, .kind = spot.kind, .event = cause, .corners = spot.corners};
    if (spot.kind == Spot::Kind::ride && terrain_->level()[spot.entity].effect == PlayEffect::pushes) {
        // Upwards, a push speeds a player up for as long as they are in it.
        const Entity& push = terrain_->level().entities()[spot.entity];
        const Vec3 speed = terrain_->level()[spot.entity].push;
        foothold.thrust = length(speed);
        const double upward = std::max(0.0, speed.z);
        foothold.lift = std::max(upward * upward / 2, upward * (push.bounds.size().z + 4 * crouching_feet)) /
                        abilities_.gravity;
    }
    stand(foothold, progress);
}

const Foothold* Flood::find_foothold_for(const Spot& spot, std::size_t first, std::size_t end) {
    // The last ones are most likely the nearest.
    while (end > first) {
        const std::size_t run = (end - 1) / run_length;
        const std::size_t start = std::max(run * run_length, first);
        // No foothold of a run gets further than its widest, so most need no more than a look at their box.
        const double range = end - start > last_few ? range_to(runs_[run], spot.box) : Bounds::unbounded;
        steps_ += range >= 0 ? end - start : 1;
        if (range >= 0) {
            const Bounds near = spot.box.grown({range, range, Bounds::unbounded});
            for (std::size_t at = end; at > start; --at) {
                if (footholds_[at - 1].box.overlaps(near) && can_go(footholds_[at - 1], spot)) {
                    return &footholds_[at - 1];
                }
            }
        }
        end = start;
    }
    return nullptr;
}

bool Flood::try_spot(std::uint32_t index, std::size_t first_foothold, std::size_t end, Progress& progress) {
    const Spot spot = terrain_->spot(index);
    if (spot.kind == Spot::Kind::contact && is_touched_[spot.entity]) {
        states_[index] = State::passed_over;
        return true;
    }
    EventId cause = cells_[spot.cell].event;
    if (!abilities_.flies) {
        const Foothold* from = find_foothold_for(spot, first_foothold, end);
        if (from == nullptr) {
            return false;
        }
        cause = progress.journal.join(cause, from->event);
    }
    // The order of a witness's moves does not matter, and on board it needs no trace from afar.
    const bool needs_it_to_run =
        spot.kind == Spot::Kind::ride || (spot.kind != Spot::Kind::contact && spot.entity != no_entity &&
                                          progress.milestones[spot.entity].is_away);
    if (needs_it_to_run && !(abilities_.needs_witness && progress.milestones[spot.entity].runs != no_event)) {
        states_[index] = State::waiting;
        waiting_.emplace_back(index, cause);
    } else {
        arrive_at(index, cause, progress);
    }
    return true;
}

void Flood::see_spots_in(std::uint32_t cell, Progress& progress) {
    CellState& state = cells_[cell];
    state.lowest_unseen = Bounds::unbounded;
    const auto [first, end] = terrain_->spots_in(cell);
    for (std::uint32_t spot = first; spot < end; ++spot) {
        if (states_[spot] != State::unseen) {
            continue;
        }
        if (const EntityId touched = terrain_->contact_at(spot);
            touched != no_entity && is_touched_[touched]) {
            states_[spot] = State::passed_over;
            continue;
        }
        const std::size_t known = footholds_.size();
        if (const double bottom = terrain_->spot(spot).box.min.z; bottom > state.height) {
            state.lowest_unseen = std::min(state.lowest_unseen, bottom);
        } else if (abilities_.needs_witness && !surely_holds(*terrain_, terrain_->spot(spot))) {
            states_[spot] = State::passed_over;
        } else if (!try_spot(spot, known - std::min(known, last_few), known, progress)) {
            states_[spot] = State::too_far;
            state.has_far_spots = true;
            far_spots_.push_back({spot});
        }
    }
    steps_ += 4 * std::size_t{end - first};
}

void Flood::flow(Progress& progress) {
    const std::uint32_t cell = rising_.front();
    rising_.pop_front();
    cells_[cell].is_rising = false;
    const double height = cells_[cell].height;
    if (height >= cells_[cell].lowest_unseen) {
        see_spots_in(cell, progress);
    }
    if (height < cells_[cell].height) {
        return;
    }
    const std::span<const Opening> openings = terrain_->openings_of(cell);
    for (const Opening& opening : openings) {
        const double beyond = std::min(height, opening.top + most_gain_);
        if (beyond > cells_[opening.to].height && opening.bottom <= height) {
            raise(opening.to, beyond, cells_[cell].event, progress);
        }
    }
    steps_ += 4 * openings.size();
}

/// Tries the spots that were too far, in its cell and in those next to that.
void Flood::look_around(std::size_t foothold, Progress& progress) {
    const auto look_into = [&](std::uint32_t cell) {
        if (!cells_[cell].has_far_spots) {
            return;
        }
        bool has_more = false;
        const auto [first, end] = terrain_->spots_in(cell);
        for (std::uint32_t spot = first; spot < end; ++spot) {
            has_more |= states_[spot] == State::too_far && !try_spot(spot, foothold, foothold + 1, progress);
        }
        cells_[cell].has_far_spots = has_more;
        steps_ += end - first;
    };
    const std::uint32_t own = footholds_[foothold].cell;
    look_into(own);
    for (const Opening& opening : terrain_->openings_of(own)) {
        look_into(opening.to);
    }
}

/// Stops at the first that is reached, since most of the others are then a walk away. The air got to the
/// nearest first.
bool Flood::try_a_far_spot(Progress& progress) {
    for (std::size_t left = far_spots_.size(); left > 0; --left) {
        const auto [spot, tried] = far_spots_.front();
        far_spots_.pop_front();
        if (states_[spot] != State::too_far) {
            continue;
        }
        if (try_spot(spot, tried, footholds_.size(), progress)) {
            return true;
        }
        far_spots_.push_back({spot, footholds_.size()});
    }
    return false;
}

void Flood::add_parked(EntityId id, const Bounds& box) {
    std::vector<std::uint32_t> cells;
    terrain_->tree().find_cells(box, cells);
    for (const std::uint32_t cell : cells) {
        parked_.emplace_back(
            Spot{box.within(terrain_->tree().cells()[cell].bounds), cell, Spot::Kind::climb, id}, 0);
    }
}

bool Flood::try_the_parked(Progress& progress) {
    const std::size_t known = parked_.size();
    steps_ += known;
    std::erase_if(parked_, [&](auto& parked) {
        const Spot& spot = parked.first;
        const Foothold* from =
            height_in(spot.cell) < spot.box.min.z
                ? nullptr
                : find_foothold_for(spot, std::exchange(parked.second, footholds_.size()), footholds_.size());
        if (from == nullptr) {
            return false;
        }
        const EventId cause = progress.journal.join(cells_[spot.cell].event, from->event);
        boarded_.emplace_back(spot.entity, cause);
        stand({spot.box, spot.cell, spot.kind, cause}, progress);
        return true;
    });
    return parked_.size() < known;
}

bool Flood::spread(Progress& progress, const std::function<bool(std::uint32_t)>& is_enough) {
    std::erase_if(shut_cells_, [&](std::uint32_t cell) {
        const bool is_open = shut_cover_of(terrain_->tree(), cell, progress) == no_entity;
        if (is_open) {
            raise(cell, cells_[cell].knocked, cells_[cell].event, progress);
        }
        return is_open;
    });
    while (true) {
        while (is_enough && judged_ < reached_.size()) {
            if (is_enough(reached_[judged_++].first)) {
                return true;
            }
        }
        if (steps_ > limits::play_steps.most) {
            throw TooLarge(limits::play_steps.excess());
        }
        if (looked_around_ < footholds_.size()) {
            look_around(looked_around_++, progress);
        } else if (!rising_.empty()) {
            flow(progress);
        } else if (!try_a_far_spot(progress) && !try_the_parked(progress)) {
            return false;
        }
    }
}

bool Flood::board(Progress& progress, const std::function<bool(EntityId)>& is_taken) {
    const std::size_t known = waiting_.size();
    std::erase_if(waiting_, [&](const auto& waiting) {
        const auto [spot, cause] = waiting;
        const EntityId mover = terrain_->spot(spot).entity;
        const EventId runs = progress.milestones[mover].runs;
        if (runs == no_event || (is_taken && !is_taken(mover))) {
            return false;
        }
        const Event& last = progress.journal[cause];
        const bool is_aboard = last.action == Action::ride && last.entity == mover;
        arrive_at(spot,
                  is_aboard ? cause
                            : progress.journal.add({Event::Kind::action, mover, Action::ride}, {cause, runs}),
                  progress);
        return true;
    });
    return waiting_.size() < known;
}

} // namespace maplint
