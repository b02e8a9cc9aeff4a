#include "tests/support/scratch.h"

#include <algorithm>
#include <fstream>
#include <random>

#include "libmap/base/text.h"
#include "tests/support/builders.h"

namespace maplint::test {

Scratch::Scratch() {
    std::random_device random;
    while (path_.empty() || !fs::create_directory(path_)) {
        path_ = fs::temp_directory_path() / ("maplint-test-" + std::to_string(random()));
    }
    fs::current_path(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::current_path(previous_, ignored);
    fs::remove_all(path_, ignored);
}

void put(const std::string& path, std::string_view bytes) {
    if (to_path(path).has_parent_path()) {
        fs::create_directories(to_path(path).parent_path());
    }
    std::ofstream file(to_path(path), std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << bytes;
}

void put(const std::string& path) {
    put(path, build_file(path));
}

void put_sparse(const std::string& path, std::string_view start, std::uint64_t size) {
    put(path, start);
    fs::resize_file(to_path(path), size);
}

std::string contents(const fs::path& path) {
    return std::string(open_file(path)->read_all(limits::map_file)->text());
}

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        names.push_back(to_utf8(entry.path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    all.reserve(text.size() * times);
    for (std::size_t time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

} // namespace maplint::test
