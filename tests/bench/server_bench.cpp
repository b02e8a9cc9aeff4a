#include "libbsp/bsp_file.h"
#include "liblint/site/archive.h"
#include "libmap/base/text.h"
#include "tests/bench/measure.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"
#include "tests/support/server.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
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

/// The least that any full check must do: list the folders, and read the bytes that matter. One thread.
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

const Arguments check_all{"check", "svencoop_addon"};
const Arguments check_one{"check", small_map_of_server};
const Arguments audit_all{"audit", "svencoop_addon"};

void judge_beside_floor() {
    Floor floor;
    fmt::print("206 maps, {:.1f} MB of entity text, {} files, {:.0f} MB to read\n",
               static_cast<double>(floor.entity_bytes) / 1e6, floor.file_count,
               static_cast<double>(floor.needed_bytes) / 1e6);
    const std::vector<double> times =
        median_times({[&] { floor.run(); }, [] { run_maplint({"sync", "--check", "svencoop_addon"}); },
                      [] { run_maplint(check_all); }, [] { run_maplint(audit_all); }},
                     21);
    fmt::print("the floor: {:.1f} ms\n", times[0]);
    judge(fmt::format("sync --check, {:.0f} ms", times[1]), times[1] / times[0], 4, "floors");
    judge(fmt::format("check, {:.0f} ms", times[2]), times[2] / times[0], 6, "floors");
    judge(fmt::format("audit, {:.0f} ms", times[3]), times[3] / times[2], 2, "times check");
    judge("check of a small map", median_time(check_one, 51), 30, "ms");
}

void judge_beside_other_build() {
    const char* other = std::getenv("MAPLINT_OTHER_BUILD");
    if (other == nullptr) {
        fmt::print("skipped: MAPLINT_OTHER_BUILD names no program to compare with\n");
        return;
    }
    const auto compare = [other](std::string_view what, const Arguments& arguments, int runs) {
        const std::vector<double> times =
            median_times({[&] { run_maplint(arguments); }, [&] { run_build(other, arguments); }}, runs);
        judge(fmt::format("{}, {:.1f} ms beside {:.1f}", what, times[0], times[1]), times[0] / times[1], 1.1,
              "times the other build");
    };
    compare("check", check_all, 21);
    compare("check of a small map", check_one, 101);
}

void judge_memory() {
    judge("check of the server", peak_megabytes(check_all), 64, "MB");
    if (has_corpus()) {
        judge("check of the server, with the API file",
              peak_megabytes({"check", "svencoop_addon", "--script-api", corpus_path("script-api/5.26.txt")}),
              64, "MB");
    }
    judge("audit of the server", peak_megabytes(audit_all), 64, "MB");
    judge("check of a small map", peak_megabytes(check_one), 64, "MB");
}

} // namespace

void bench_server() {
    const Scratch scratch;
    write_server(206);
    run_maplint({"sync", "svencoop_addon"});
    judge_beside_floor();
    judge_beside_other_build();
    judge_memory();
    const double memory = peak_megabytes(check_all);

    const Scratch larger;
    write_server(2060);
    run_maplint({"sync", "svencoop_addon"});
    const std::vector<double> both =
        median_times({[&] { run_maplint({"check", to_utf8(scratch.path() / "svencoop_addon")}); },
                      [&] { run_maplint({"check", to_utf8(larger.path() / "svencoop_addon")}); }},
                     5);
    judge("ten times the maps: time", both[1] / both[0], 12, "times");
    judge("ten times the maps: memory", peak_megabytes(check_all) / memory, 12, "times");
}

} // namespace maplint::test
