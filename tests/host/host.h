#pragma once

#include "tests/support/builders.h"

#include <memory>

namespace maplint::test {

/// Runs a catch's script in AngelScript, against the fake of the game in game.as. Throws on any script error.
class Host {
public:
    /// Loading runs the values of the script's globals, and then its MapInit if it has one.
    explicit Host(std::string_view script);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    /// Makes the one catch, of the class that the script registered. Returns the events.
    std::vector<std::string> spawn(const Keys& keys, Vec3 origin = {});
    /// Runs statements that call game.as. Returns the events.
    std::vector<std::string> run(const std::string& statements);

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace maplint::test
