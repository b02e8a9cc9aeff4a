#pragma once

#include "libmap/base/disk.h"

namespace maplint::test {

/// A new empty folder, which is the working folder until this is destroyed.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const fs::path& path() const { return path_; }

private:
    fs::path previous_ = fs::current_path();
    fs::path path_;
};

/// Makes the folders on the way.
void put(const std::string& path, std::string_view bytes);
/// With the content from build_file().
void put(const std::string& path);
/// A file that starts with these bytes and takes up no room for the rest.
void put_sparse(const std::string& path, std::string_view start, std::uint64_t size);
std::string contents(const fs::path& path);
std::vector<std::string> names_in(const fs::path& folder);
std::string repeated(std::string_view text, std::size_t times);

} // namespace maplint::test
