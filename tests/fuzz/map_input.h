#pragma once

#include "liblint/jobs/driver.h"

#include <functional>

namespace maplint::test {

/// The input is a map, then its side files, each after a line of "@@". A first line such as "cstrike" names
/// the game. In place of a .bsp there may be the name of one of the tests' maps on a line, and then entities
/// for it: a change to those leaves a map that can be played.
void with_map_of(std::string_view bytes, const std::function<void(const MapFacts&, const MapFile&)>& use);

void with_findings_of(const MapFacts& facts, const std::function<void(const Outcome&)>& use);

/// Such inputs, for every so many of the courses, and of the cases that an engine has recorded.
std::vector<std::string> courses_as_inputs(std::size_t stride);
std::vector<std::string> recordings_as_inputs(std::size_t stride);

} // namespace maplint::test
