#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/jobs/session.h"

namespace maplint::test {

/// A map on disk, with all that a command would know of it.
class LoadedMap {
public:
    explicit LoadedMap(Request request)
        : request_(std::move(request)), session_(request_, {drop, drop, drop}), task_(session_.only_task()),
          file_(read_map_of(task_)), facts_(task_.site, file_) {}

    const MapFacts& facts() const { return facts_; }
    const Bounds& world() const { return facts_.bsp()->models().front().bounds; }

private:
    static constexpr auto drop = [](auto...) {};

    Request request_;
    Session session_;
    MapTask task_;
    MapFile file_;
    MapFacts facts_;
};

} // namespace maplint::test
