#include "liblint/analysis/links/loops.h"

namespace maplint {
namespace {

enum class Refires : std::uint8_t {
    never,
    always,
    /// A multi_manager without its flag ignores what comes back while it is still firing.
    once_finished,
};

Refires refiring_of(const Links& links, EntityId id) {
    const Entity& entity = links.entities()[id];
    if (entity.targetname.empty() || entity.damaged) {
        return Refires::never;
    }
    const Refiring refiring = links.entities().traits(id).refiring;
    if (refiring == Refiring::unless_resting &&
        (entity.has_flag(1) || entity.number("m_flDelayBeforeReset") != 0)) {
        return Refires::never;
    }
    if (refiring == Refiring::if_threaded && !entity.has_flag(1)) {
        const bool finishes_at_once =
            std::ranges::all_of(links.from(id), [](const Link& link) { return link.delay == 0; });
        return finishes_at_once ? Refires::once_finished : Refires::never;
    }
    return refiring == Refiring::never ? Refires::never : Refires::always;
}

/// Tarjan's strongly connected components, without recursion.
class CycleFinder {
public:
    CycleFinder(const Links& links, const std::vector<Refires>& refires, Refires most)
        : links_(links), refires_(refires), most_(most), order_(links.node_count()),
          low_(links.node_count()) {}

    std::vector<std::vector<EntityId>> find() {
        for (EntityId id = 0; id < refires_.size(); ++id) {
            if (order_[id] == 0 && takes_part(id)) {
                search_from(id);
            }
        }
        return std::move(cycles_);
    }

private:
    static constexpr std::uint32_t finished = ~std::uint32_t{0};

    bool takes_part(std::uint32_t node) const {
        return node >= refires_.size() || (refires_[node] != Refires::never && refires_[node] <= most_);
    }

    void enter(std::uint32_t node) {
        order_[node] = low_[node] = ++count_;
        path_.emplace_back(node, untried_.size());
        open_.push_back(node);
        links_.for_each_next(
            node, [](const Link& link) { return link.kind == LinkKind::fires && link.delay == 0; },
            [this](std::uint32_t next) { untried_.push_back(next); });
    }

    void search_from(std::uint32_t start) {
        enter(start);
        while (!path_.empty()) {
            const auto [node, first_untried] = path_.back();
            if (untried_.size() > first_untried) {
                const std::uint32_t next = untried_.back();
                untried_.pop_back();
                if (order_[next] != 0) {
                    low_[node] = std::min(low_[node], order_[next]);
                } else if (takes_part(next)) {
                    enter(next);
                }
                continue;
            }
            path_.pop_back();
            if (low_[node] == order_[node]) {
                close_component(node);
            } else {
                low_[path_.back().first] = std::min(low_[path_.back().first], low_[node]);
            }
        }
    }

    void close_component(std::uint32_t root) {
        const bool is_cycle = open_.back() != root;
        std::vector<EntityId> members;
        for (bool done = false; !done; open_.pop_back()) {
            done = open_.back() == root;
            order_[open_.back()] = finished;
            if (is_cycle && open_.back() < refires_.size()) {
                members.push_back(open_.back());
            }
        }
        if (is_cycle) {
            std::ranges::sort(members);
            cycles_.push_back(std::move(members));
        }
    }

    const Links& links_;
    const std::vector<Refires>& refires_;
    Refires most_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> low_;
    std::uint32_t count_ = 0;
    std::vector<std::pair<std::uint32_t, std::size_t>> path_;
    std::vector<std::uint32_t> untried_;
    std::vector<std::uint32_t> open_;
    std::vector<std::vector<EntityId>> cycles_;
};

/// Whether something kills or changes one of them, which may be how the loop is meant to end.
bool is_broken_from_inside(const Links& links, const std::vector<EntityId>& members) {
    ViewSet names;
    for (const EntityId member : members) {
        links.for_each_name_of(member, [&](NameId name) { names.insert(links.text(name)); });
    }
    return std::ranges::any_of(members, [&](EntityId member) {
        return std::ranges::any_of(links.from(member), [&](const Link& link) {
            return link.kind != LinkKind::fires && names.contains(links.text(link.name));
        });
    });
}

} // namespace

std::vector<std::vector<EntityId>> find_loops(const Links& links) {
    std::vector<Refires> refires;
    refires.reserve(links.entities().size());
    for (EntityId id = 0; id < links.entities().size(); ++id) {
        refires.push_back(refiring_of(links, id));
    }
    std::vector<std::vector<EntityId>> loops = CycleFinder(links, refires, Refires::always).find();
    for (const std::vector<EntityId>& loop : loops) {
        for (const EntityId member : loop) {
            refires[member] = Refires::never;
        }
    }
    // Two such managers take turns, so that each has finished when it is fired again.
    for (std::vector<EntityId>& loop : CycleFinder(links, refires, Refires::once_finished).find()) {
        if (std::ranges::count_if(
                loop, [&](EntityId member) { return refires[member] == Refires::once_finished; }) >= 2) {
            loops.push_back(std::move(loop));
        }
    }
    std::erase_if(loops,
                  [&](const std::vector<EntityId>& loop) { return is_broken_from_inside(links, loop); });
    std::ranges::sort(loops);
    return loops;
}

} // namespace maplint
