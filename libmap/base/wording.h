#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The small pieces that messages are made of.
namespace maplint {

/// In double quotes, and cut short when it would fill the screen.
std::string quote(std::string_view text);
/// "1 file", "2 files". The plural adds an s unless it is given.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});
/// "a, b and c"; past three, "a, b, c and 4 more". Of long items it names fewer.
std::string listed(const std::vector<std::string>& items);
/// "a, b, c and d", however many they are.
std::string listed_in_full(const std::vector<std::string>& items);
/// "512 bytes", "1.5 KiB", "4 MiB".
std::string byte_size(std::uint64_t bytes);

} // namespace maplint
