#include "libmap/base/child_process.h"
#include "libmap/base/limits.h"
#include "tests/support/program.h"

#include <future>

namespace maplint::test {
namespace {

constexpr ChildLimits roomy{std::chrono::minutes(5), 512 * limits::mib, 16 * limits::mib};

ChildRun run_shell_child(const std::string& script, const ChildLimits& limits = roomy) {
    return run_child("/bin/sh", "-s", script, limits);
}

TEST(ChildProcess, CarriesMoreThanAPipeHoldsBothWays) {
    const std::string input = repeated("0123456789", 300'000);
    const ChildRun ran = run_child("/bin/cat", "-", input, roomy);
    EXPECT_EQ(ran.end, ChildRun::End::by_itself);
    EXPECT_TRUE(ran.output == input);
}

TEST(ChildProcess, KeepsWhatWasSaidBeforeACrash) {
    const ChildRun ran = run_shell_child("echo said; echo hidden >&2; kill -SEGV $$; echo late\n");
    EXPECT_EQ(ran.end, ChildRun::End::by_itself);
    EXPECT_EQ(ran.output, "said\n");
}

TEST(ChildProcess, MayEndWithoutReadingItsInput) {
    EXPECT_EQ(run_child("/bin/true", "-", repeated("x", 3'000'000), roomy).end, ChildRun::End::by_itself);
}

TEST(ChildProcess, IsEndedAtItsLimits) {
    const ChildLimits tight{std::chrono::milliseconds(50), roomy.memory, roomy.output};
    EXPECT_EQ(run_shell_child("while :; do :; done\n", tight).end, ChildRun::End::out_of_time);
    EXPECT_EQ(run_shell_child("exec yes\n").end, ChildRun::End::too_much_output);
    EXPECT_EQ(run_shell_child("ulimit -c\n").output, "0\n");
}

TEST(ChildProcess, IsNotChargedForTimeInWhichItCouldNotRun) {
    const ChildLimits tight{std::chrono::milliseconds(500), roomy.memory, roomy.output};
    const ChildRun ran = run_shell_child("(sleep 1; kill -CONT $$) & kill -STOP $$; echo done\n", tight);
    EXPECT_EQ(ran.end, ChildRun::End::by_itself);
    EXPECT_EQ(ran.output, "done\n");
}

TEST(ChildProcess, IsEndedWhenItOnlyWaits) {
    const ChildLimits tight{std::chrono::milliseconds(10), roomy.memory, roomy.output};
    EXPECT_EQ(run_shell_child("exec sleep 600\n", tight).end, ChildRun::End::out_of_time);
}

TEST(ChildProcess, SaysWhyItDidNotStart) {
    const ChildRun ran = run_child("/no/such/program", "-", "", roomy);
    EXPECT_EQ(ran.end, ChildRun::End::not_started);
    EXPECT_THAT(ran.trouble, HasSubstr("No such file"));
}

TEST(Parallel, ChildrenHoldNoSocketOfEachOther) {
    const auto sockets = [] { return run_shell_child("ls -l /proc/$$/fd | grep -c socket\n").output; };
    const std::string alone = sockets();
    std::vector<std::future<std::string>> together(16);
    std::ranges::generate(together, [&] { return std::async(std::launch::async, sockets); });
    for (std::future<std::string>& one : together) {
        EXPECT_EQ(one.get(), alone);
    }
}

} // namespace
} // namespace maplint::test
