#include "libbsp/bsp_file.h"
#include "liblint/release/held_ranges.h"
#include "libmap/base/text.h"
#include "tests/bench/measure.h"
#include "tests/support/scratch.h"
#include "tests/support/server.h"

#include <fmt/core.h>

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace maplint::test {
namespace {

/// The least that any full check must do: list the folders, and read the bytes that matter. One thread.
class Floor {
public:
    Floor() {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(".")) {
            const std::string path = to_utf8(entry.path());
            if (entry.is_directory()) {
                folders_.push_back(path);
                continue;
            }
            ++file_count;
            if (contains(path, "/unused") || path.ends_with("_motd.txt")) {
                continue;
            }
            const std::string bytes = contents(path);
            std::string_view rest = bytes;
            Reading& reading = readings_.emplace_back(Reading{path});
            for (const auto& [offset, held] :
                 hold_needed_ranges(path, bytes.size(), [&rest] { return std::exchange(rest, {}); }).ranges) {
                reading.ranges.emplace_back(offset, held.size());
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

void bench_server() {
    const Arguments check{"check", "svencoop_addon"};
    const Arguments audit{"audit", "svencoop_addon"};
    const Scratch scratch;
    write_server(206);
    run_maplint({"sync", "svencoop_addon"});
    Floor floor;
    fmt::print("206 maps, {:.1f} MB of entity text, {} files\n",
               static_cast<double>(floor.entity_bytes) / 1e6, floor.file_count);
    const std::vector<double> times =
        median_times({[&] { floor.run(); }, [] { run_maplint({"sync", "--check", "svencoop_addon"}); },
                      [&] { run_maplint(check); }, [&] { run_maplint(audit); }},
                     21);
    fmt::print("the floor: {:.1f} ms\n", times[0]);
    judge(fmt::format("sync --check, {:.0f} ms", times[1]), times[1] / times[0], 4, "floors");
    judge(fmt::format("check, {:.0f} ms", times[2]), times[2] / times[0], 8, "floors");
    judge(fmt::format("audit, {:.0f} ms", times[3]), times[3] / times[2], 2, "times check");
    judge("audit of the server", peak_megabytes(audit), 64, "MB");
    const double memory = peak_megabytes(check);
    judge("check of the server", memory, 256, "MB");
    judge("check of one map", peak_megabytes({"check", "svencoop_addon/maps/camp0_0.bsp"}), 64, "MB");

    const Scratch larger;
    write_server(2060);
    run_maplint({"sync", "svencoop_addon"});
    const std::vector<double> both =
        median_times({[&] { run_maplint({"check", to_utf8(scratch.path() / "svencoop_addon")}); },
                      [&] { run_maplint({"check", to_utf8(larger.path() / "svencoop_addon")}); }},
                     5);
    judge("ten times the maps: time", both[1] / both[0], 12, "times");
    judge("ten times the maps: memory", peak_megabytes(check) / memory, 12, "times");
}

} // namespace maplint::test
