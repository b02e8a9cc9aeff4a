#include "libplay/search/loops.h"

#include "libplay/run/run.h"

namespace maplint {
namespace {

/// Tarjan's strongly connected components, without recursion.
class CycleFinder {
public:
    explicit CycleFinder(const Links& links)
        : links_(links), order_(links.node_count()), low_(links.node_count()) {}

    std::vector<std::vector<EntityId>> find() {
        for (EntityId id = 0; id < links_.entities().size(); ++id) {
            if (order_[id] == 0 && links_.name_of(id) != no_name) {
                search_from(id);
            }
        }
        return std::move(cycles_);
    }

private:
    static constexpr std::uint32_t finished = ~std::uint32_t{0};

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
                } else {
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
            if (is_cycle && open_.back() < links_.entities().size()) {
                members.push_back(open_.back());
            }
        }
        if (is_cycle) {
            std::ranges::sort(members);
            cycles_.push_back(std::move(members));
        }
    }

    const Links& links_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> low_;
    std::uint32_t count_ = 0;
    std::vector<std::pair<std::uint32_t, std::size_t>> path_;
    std::vector<std::uint32_t> untried_;
    std::vector<std::uint32_t> open_;
    std::vector<std::vector<EntityId>> cycles_;
};

/// Fires one of them, and gives those that then overflow the stack or act in nearly every frame. It also
/// gives all that acted.
std::vector<EntityId> witness_loop(Run& trial, EntityId first, std::vector<bool>& has_acted) {
    constexpr double seconds = 0.5;
    constexpr int often = 12;
    trial.cancel_all();
    trial.use(first);
    trial.run_until(trial.now() + seconds);
    std::map<EntityId, int> times;
    for (const Happening& happening : trial.happenings()) {
        has_acted[happening.entity] = true;
        // A loop that a counter ends is over in its first frames.
        times[happening.entity] +=
            happening.change == Change::passes_on && happening.time > trial.now() - (seconds / 2) ? 1 : 0;
    }
    if (const std::optional<Halt>& halt = trial.halt()) {
        return halt->kind == Halt::Kind::endless_chain || halt->kind == Halt::Kind::no_free_entity
                   ? halt->entities
                   : std::vector<EntityId>{};
    }
    std::erase_if(times, [](const std::pair<const EntityId, int>& one) { return one.second < often; });
    return collect(times, [](const auto& one) { return one.first; });
}

} // namespace

std::vector<std::vector<EntityId>> find_loops(const Level& level) {
    const std::vector<std::vector<EntityId>> cycles = CycleFinder(level.links()).find();
    if (cycles.empty()) {
        return {};
    }
    Run trial(level);
    trial.cancel_all();
    trial.run_until(Run::join_time);
    std::vector<std::vector<EntityId>> loops;
    std::vector<bool> has_acted(level.size());
    for (const std::vector<EntityId>& cycle : cycles) {
        std::ranges::for_each(cycle, [&](EntityId id) { has_acted[id] = false; });
        for (const EntityId first : cycle) {
            std::vector<EntityId> loop =
                has_acted[first] ? std::vector<EntityId>{} : witness_loop(trial, first, has_acted);
            std::erase_if(loop, [&](EntityId id) { return !std::ranges::binary_search(cycle, id); });
            if (!loop.empty()) {
                loops.push_back(std::move(loop));
                break;
            }
        }
    }
    std::ranges::sort(loops);
    return loops;
}

} // namespace maplint
