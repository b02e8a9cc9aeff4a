#pragma once

#include <cstddef>
#include <string>

// What the parts of the generated server must agree on.
namespace maplint::test {

constexpr std::size_t stock_sounds = 6'000;
constexpr std::size_t textures_of_halflife_wad = 3'100;

/// From sound/.
std::string stock_sound(std::size_t number);
void write_stock_game();

/// Maps that share their files.
struct Campaign {
    static constexpr std::size_t maps = 15;
    static constexpr std::size_t models = 80;
    static constexpr std::size_t sounds = 200;
    static constexpr std::size_t textures = 200;
    static constexpr std::size_t script_classes = 10;

    std::size_t number = 0;

    std::string name() const { return "camp" + std::to_string(number); }
    bool has_scripts() const { return number % 4 != 3; }
    std::string model(std::size_t index) const;
    /// From sound/.
    std::string sound(std::size_t index) const;
};

/// The .bsp with its .cfg and message of the day.
void write_server_map(const Campaign& campaign, std::size_t number);

} // namespace maplint::test
