#ifndef _WIN32

#include "libmap/base/child_process.h"
#include "libmap/base/limits.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace maplint {
namespace {

using PipeBuffer = std::array<char, 16 * limits::kib>;

/// A child whose stdin and stdout are one socket. Unlike a pipe, that can be written without SIGPIPE.
class SpawnedChild {
public:
    /// Throws std::system_error.
    SpawnedChild(std::string program, std::string argument) {
        std::array<int, 2> ends{};
        if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        socket_ = ends[0];
        posix_spawn_file_actions_t streams{};
        ::posix_spawn_file_actions_init(&streams);
        ::posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
        ::posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
        ::posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
        const int failure =
            ::posix_spawn(&id_, program.c_str(), &streams, nullptr, arguments.data(), environ);
        ::posix_spawn_file_actions_destroy(&streams);
        ::close(ends[1]);
        if (failure != 0) {
            ::close(socket_);
            throw std::system_error(failure, std::generic_category());
        }
    }
    SpawnedChild(const SpawnedChild&) = delete;
    SpawnedChild& operator=(const SpawnedChild&) = delete;
    ~SpawnedChild() {
        if (!has_ended_) {
            ::kill(id_, SIGKILL);
        }
        ::close(socket_);
        while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    /// A limit that is lower already stays.
    void limit(decltype(RLIMIT_AS) resource, rlim_t most) const {
        rlimit bound{};
        ::getrlimit(resource, &bound);
        bound.rlim_cur = std::min(bound.rlim_cur, most);
        ::prlimit(id_, resource, &bound, nullptr);
    }

    ChildRun talk(std::string_view input, const ChildLimits& limits) {
        ChildWatch watch(limits);
        auto next_look = std::chrono::steady_clock::now() + ChildWatch::interval;
        ChildRun run;
        while (!has_ended_ && run.end == ChildRun::End::by_itself) {
            const auto now = std::chrono::steady_clock::now();
            pollfd wanted{socket_, static_cast<short>(is_sending_ ? POLLIN | POLLOUT : POLLIN), 0};
            if (now >= next_look) {
                next_look = now + ChildWatch::interval;
                run.end = watch.is_over(processor_time()) ? ChildRun::End::out_of_time : run.end;
            } else if (run.output.size() > limits.output) {
                run.end = ChildRun::End::too_much_output;
            } else if (::poll(&wanted, 1, static_cast<int>(ChildWatch::interval.count())) > 0) {
                wanted.revents == POLLOUT ? send_some(input) : receive_some(run.output);
            }
        }
        return run;
    }

private:
    std::chrono::nanoseconds processor_time() const {
        clockid_t clock = 0;
        timespec used{};
        if (::clock_getcpuclockid(id_, &clock) == 0) {
            ::clock_gettime(clock, &used);
        }
        return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
    }

    void send_some(std::string_view& input) {
        const ssize_t count = ::send(socket_, input.data(), input.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        input.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        if (input.empty() || (count < 0 && errno != EAGAIN)) {
            ::shutdown(socket_, SHUT_WR);
            is_sending_ = false;
        }
    }

    void receive_some(std::string& output) {
        PipeBuffer buffer;
        const ssize_t count = ::recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        output.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        has_ended_ = count == 0 || (count < 0 && errno != EAGAIN);
    }

    pid_t id_ = 0;
    int socket_ = -1;
    bool is_sending_ = true;
    bool has_ended_ = false;
};

} // namespace

ChildRun run_child(const std::filesystem::path& program, const std::string& argument, std::string_view input,
                   const ChildLimits& limits) try {
    // It waits for its input, so the limits hold before its work starts.
    SpawnedChild child(program, argument);
    child.limit(RLIMIT_CORE, 0);
    child.limit(RLIMIT_STACK, 8 * limits::mib);
#ifndef MAPLINT_SANITIZED // A sanitizer reserves terabytes of addresses.
    child.limit(RLIMIT_AS, limits.memory);
#endif
    return child.talk(input, limits);
} catch (const std::system_error& error) {
    return {ChildRun::End::not_started, "", error.code().message()};
}

// This still leads to the program when an update has replaced its file.
std::filesystem::path own_program() {
    return "/proc/self/exe";
}

std::string become_child() {
    // If the parent is gone already, the first answer ends the child.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A limit of 0 does not stop a dump that the system pipes to a crash reporter.
    ::prctl(PR_SET_DUMPABLE, 0);
    // A sanitizer would take seconds to write a report that nobody sees.
    static_cast<void>(std::signal(SIGSEGV, SIG_DFL));
    std::string input;
    PipeBuffer buffer;
    for (ssize_t count = 0; (count = ::read(STDIN_FILENO, buffer.data(), buffer.size())) > 0;) {
        input.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return input;
}

void tell_parent(std::string_view output) {
    while (!output.empty()) {
        const ssize_t count = ::write(STDOUT_FILENO, output.data(), output.size());
        if (count <= 0) {
            end_child();
        }
        output.remove_prefix(static_cast<std::size_t>(count));
    }
}

void end_child() {
    ::_exit(0);
}

} // namespace maplint

#endif
