#ifdef _WIN32

#include "libmap/base/child_process.h"
#include "libmap/base/system.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <future>
#include <memory>
#include <system_error>
#include <vector>
#include <windows.h>

namespace maplint {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

void require_success(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
}

struct Pipe {
    Pipe() {
        HANDLE out = nullptr;
        HANDLE in = nullptr;
        require_success(CreatePipe(&out, &in, nullptr, 64 * limits::kib) != 0);
        reading.reset(out);
        writing.reset(in);
    }

    OwnedHandle reading;
    OwnedHandle writing;
};

/// Windows ends what is in the job when its handle is closed, and so also when maplint is killed.
OwnedHandle new_job(std::uint64_t memory) {
    OwnedHandle task(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION bounds{};
    bounds.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    bounds.ProcessMemoryLimit = static_cast<SIZE_T>(memory);
    require_success(task && SetInformationJobObject(task.get(), JobObjectExtendedLimitInformation, &bounds,
                                                    sizeof bounds) != 0);
    return task;
}

/// The child inherits only these two handles, and so none of a child that another thread starts.
OwnedHandle start_process(const fs::path& program, const std::string& argument, OwnedHandle input,
                          OwnedHandle output) {
    std::array<HANDLE, 2> inherited{input.get(), output.get()};
    for (const HANDLE handle : inherited) {
        require_success(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    startup.StartupInfo.hStdInput = input.get();
    startup.StartupInfo.hStdOutput = output.get();
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    require_success(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) != 0);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> list(
        startup.lpAttributeList, &DeleteProcThreadAttributeList);
    require_success(UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                              inherited.data(), sizeof inherited, nullptr, nullptr) != 0);
    std::wstring line = L"maplint " + std::wstring(argument.begin(), argument.end());
    PROCESS_INFORMATION started{};
    require_success(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                   EXTENDED_STARTUPINFO_PRESENT | DETACHED_PROCESS, nullptr, nullptr,
                                   &startup.StartupInfo, &started) != 0);
    CloseHandle(started.hThread);
    return OwnedHandle(started.hProcess);
}

/// Asked about a process, Wine tells the caller's own time. Asked about a job, it tells none.
std::chrono::nanoseconds processor_time(HANDLE task) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(task, JobObjectBasicAccountingInformation, &used, sizeof used, nullptr);
    return std::chrono::nanoseconds(100 * (used.TotalKernelTime.QuadPart + used.TotalUserTime.QuadPart));
}

bool write_all(HANDLE pipe, std::string_view bytes) {
    DWORD count = 0;
    return WriteFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != 0;
}

/// Stops once it has more than `most`.
std::string read_all(HANDLE pipe, std::uint64_t most) {
    std::string bytes;
    std::array<char, 16 * limits::kib> buffer;
    DWORD count = 0;
    while (bytes.size() <= most &&
           ReadFile(pipe, buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) != 0) {
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

} // namespace

ChildRun run_child(const fs::path& program, const std::string& argument, std::string_view input,
                   const ChildLimits& limits) try {
    const OwnedHandle task = new_job(limits.memory);
    Pipe to_child;
    Pipe from_child;
    const OwnedHandle child =
        start_process(program, argument, std::move(to_child.reading), std::move(from_child.writing));
    // It waits for its input, so the limits hold before its work starts.
    require_success(AssignProcessToJobObject(task.get(), child.get()) != 0);
    // These pipes cannot be read with a time limit, so another thread ends the child, which breaks them.
    std::future<bool> ran_out = std::async(std::launch::async, [&] {
        ChildWatch watch(limits);
        while (WaitForSingleObject(child.get(), static_cast<DWORD>(ChildWatch::interval.count())) ==
               WAIT_TIMEOUT) {
            if (watch.is_over(processor_time(task.get()))) {
                return TerminateProcess(child.get(), 1) != 0;
            }
        }
        return false;
    });
    write_all(to_child.writing.get(), input);
    to_child.writing.reset();
    ChildRun run{.output = read_all(from_child.reading.get(), limits.output)};
    TerminateProcess(child.get(), 1);
    if (ran_out.get()) {
        run.end = ChildRun::End::out_of_time;
    } else if (run.output.size() > limits.output) {
        run.end = ChildRun::End::too_much_output;
    }
    return run;
} catch (const std::system_error& error) {
    return {ChildRun::End::not_started, "", error.code().message()};
}

fs::path own_program() {
    return program_path();
}

std::string become_child() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { end_child(); });
    std::signal(SIGABRT, [](int) { end_child(); });
    return read_all(GetStdHandle(STD_INPUT_HANDLE), UINT64_MAX);
}

void tell_parent(std::string_view output) {
    if (!write_all(GetStdHandle(STD_OUTPUT_HANDLE), output)) {
        end_child();
    }
}

void end_child() {
    TerminateProcess(GetCurrentProcess(), 0);
    std::_Exit(0);
}

} // namespace maplint

#endif
