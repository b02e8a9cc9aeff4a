#include "tests/bench/floor.h"

#include "libbsp/bsp_file.h"
#include "liblint/site/archive.h"
#include "libmap/base/text.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace maplint::test {
namespace {

StringSet unused_files() {
    const fs::path output = "audit.json";
    spawn({MAPLINT_PROGRAM, "audit", "svencoop_addon", "--game", ".", "--format", "json"}, output.c_str());
    const nlohmann::json audit = nlohmann::json::parse(contents(output));
    fs::remove(output);
    StringSet paths;
    for (const nlohmann::json& file : audit.at("unused")) {
        paths.insert("./svencoop_addon/" + file.at("path").get<std::string>());
    }
    return paths;
}

class Floor {
public:
    Floor() {
        const StringSet unused = unused_files();
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(".")) {
            const std::string path = to_utf8(entry.path());
            if (entry.is_directory()) {
                folders_.push_back(path);
                continue;
            }
            ++file_count;
            if (unused.contains(path) || path.ends_with("_motd.txt")) {
                continue;
            }
            const std::string bytes = contents(path);
            std::string_view rest = bytes;
            Reading& reading = readings_.emplace_back(Reading{path});
            for (const auto& [offset, held] :
                 hold_needed_ranges(path, bytes.size(), [&rest] { return std::exchange(rest, {}); }).ranges) {
                reading.ranges.emplace_back(offset, held.size());
                needed_bytes += held.size();
                buffer_.resize(std::max(buffer_.size(), held.size()));
            }
            entity_bytes += path.ends_with(".bsp") ? static_cast<std::size_t>(int_field(bytes, 8)) : 0;
        }
    }

    void run() {
        for (const std::string& folder : folders_) {
            if (DIR* listing = opendir(folder.c_str())) {
                while (readdir(listing) != nullptr) {
                }
                closedir(listing);
            }
        }
        for (const Reading& reading : readings_) {
            const int file = open(reading.path.c_str(), O_RDONLY);
            for (const auto& [offset, size] : reading.ranges) {
                if (file < 0 || pread(file, buffer_.data(), size, static_cast<off_t>(offset)) < 0) {
                    throw std::runtime_error("cannot read " + reading.path);
                }
            }
            close(file);
        }
    }

    std::size_t file_count = 0;
    std::size_t entity_bytes = 0;
    std::size_t needed_bytes = 0;

private:
    struct Reading {
        std::string path;
        std::vector<std::pair<std::uint64_t, std::size_t>> ranges;
    };

    std::vector<std::string> folders_;
    std::vector<Reading> readings_;
    std::string buffer_;
};

} // namespace

Work floor_of_server() {
    Floor floor;
    fmt::print("{:.1f} MB of entity text, {} files, {:.0f} MB to read\n",
               static_cast<double>(floor.entity_bytes) / 1e6, floor.file_count,
               static_cast<double>(floor.needed_bytes) / 1e6);
    return [floor, folder = fs::current_path()]() mutable {
        fs::current_path(folder);
        floor.run();
    };
}

Work floor_of_files(Arguments paths) {
    paths.insert(paths.begin(), "cat");
    return program_work(std::move(paths));
}

} // namespace maplint::test
