#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// A child process, for work that may crash, hang or fill the memory. It reads all of its input, then answers.
namespace maplint {

struct ChildLimits {
    std::chrono::milliseconds
        time;                 ///< That the child has on a processor, so that a busy machine does not count.
    std::uint64_t memory = 0; ///< Past it, the child's requests for memory fail.
    std::uint64_t output = 0;
};

/// Looks at a child's time now and then, and says when it has had enough.
class ChildWatch {
public:
    static constexpr std::chrono::milliseconds interval{50};

    explicit ChildWatch(const ChildLimits& limits) : most_(limits.time) {}

    /// Call it after each wait of one interval. A child that only waits gets far longer. That is counted in
    /// calls, since the clock goes on while the run is paused.
    bool is_over(std::chrono::nanoseconds processor_time) {
        constexpr int patience = 60;
        waited_ += interval;
        // Wine tells no time for another process.
        const bool is_known = processor_time.count() > 0;
        return processor_time >= most_ || waited_ >= (is_known ? patience : 1) * most_;
    }

private:
    std::chrono::milliseconds most_;
    std::chrono::milliseconds waited_{0};
};

struct ChildRun {
    /// A crash is an end by itself too. Only the output tells whether the work was done.
    enum class End : std::uint8_t { by_itself, not_started, out_of_time, too_much_output };

    End end = End::by_itself;
    std::string output;
    std::string trouble; ///< Why it did not start.
};

/// Returns when the child is gone. Its stderr goes nowhere. Several threads may call this at once.
ChildRun run_child(const std::filesystem::path& program, const std::string& argument, std::string_view input,
                   const ChildLimits& limits);

/// What to give run_child so that it starts this very program.
std::filesystem::path own_program();

/// A child's first call, which returns its input. From then on it ends with its parent, and a crash leaves no
/// dump and shows no dialog.
std::string become_child();
/// Ends the child if the parent is gone. It needs no memory.
void tell_parent(std::string_view output);
/// Ends the child at once, without freeing anything.
[[noreturn]] void end_child();

} // namespace maplint
