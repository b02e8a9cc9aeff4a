#pragma once

#include "libplay/run/instance.h"

namespace maplint {

/// A name that a door or train of Sven Co-op fires at one moment of its way, such as "fireonopened".
class MoverEvent {
public:
    MoverEvent(const Setup& setup, std::string_view key)
        : name_(setup.is_extended() ? setup.entity.get(key) : ""),
          use_(name_.empty() ? UseType::off
                             : use_of_state(setup.entity.integer(std::string(key) + "_triggerstate"))) {}

    void fire(Instance self) const { self.fire(name_, {use_, self->activator}); }

private:
    std::string_view name_;
    UseType use_;
};

} // namespace maplint
