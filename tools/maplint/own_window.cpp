#ifdef _WIN32

#include "tools/maplint/windows_start.h"

#include <algorithm>
#include <array>
#include <vector>
#include <windows.h>

// It needs windows.h first.
#include <tlhelp32.h>

namespace maplint {
namespace {

std::vector<PROCESSENTRY32W> running_programs() {
    std::vector<PROCESSENTRY32W> programs;
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Process32FirstW(snapshot, &entry); more != 0; more = Process32NextW(snapshot, &entry)) {
        programs.push_back(entry);
    }
    CloseHandle(snapshot);
    return programs;
}

/// A script or an editor may give this program a console of its own, and still wait for it to end.
bool someone_may_wait() {
    const std::vector<PROCESSENTRY32W> programs = running_programs();
    const auto self = std::ranges::find(programs, GetCurrentProcessId(), &PROCESSENTRY32W::th32ProcessID);
    if (self == programs.end()) {
        return true;
    }
    const auto parent =
        std::ranges::find(programs, self->th32ParentProcessID, &PROCESSENTRY32W::th32ProcessID);
    return parent != programs.end() && lstrcmpiW(parent->szExeFile, L"explorer.exe") != 0;
}

bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

bool has_its_own_window() {
    std::array<DWORD, 2> users{};
    return is_console(STD_INPUT_HANDLE) && is_console(STD_OUTPUT_HANDLE) &&
           GetConsoleProcessList(users.data(), static_cast<DWORD>(users.size())) == 1 && !someone_may_wait();
}

} // namespace maplint

#endif
