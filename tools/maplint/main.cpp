#include "liblint/analysis/steam.h"
#include "tools/maplint/commands.h"

#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

#ifdef MAPLINT_JEMALLOC
/// jemalloc's settings: large pages, and few arenas, since each takes at least one such page.
const char* malloc_conf = "thp:always,narenas:2";
#endif

namespace {

int run(std::vector<std::string> arguments, maplint::Console::Abilities terminal) {
    const char* no_colour = std::getenv("NO_COLOR");
    const char* kind = std::getenv("TERM");
    const bool is_dumb = kind != nullptr && std::string_view(kind) == "dumb";
    terminal.colour = terminal.colour && !is_dumb && (no_colour == nullptr || *no_colour == '\0');
    terminal.progress = terminal.progress && !is_dumb;
    maplint::Console console(std::cout, std::cerr, terminal);
    return maplint::run_program(std::move(arguments), console, maplint::steam_game_folders());
}

} // namespace

#ifdef _WIN32

int wmain(int count, wchar_t** wide_arguments) {
    std::vector<std::string> arguments;
    for (int at = 1; at < count; ++at) {
        const int size =
            WideCharToMultiByte(CP_UTF8, 0, wide_arguments[at], -1, nullptr, 0, nullptr, nullptr);
        std::string& argument = arguments.emplace_back(static_cast<std::size_t>(size), '\0');
        WideCharToMultiByte(CP_UTF8, 0, wide_arguments[at], -1, argument.data(), size, nullptr, nullptr);
        argument.pop_back();
        // In "C:\Sven Co-op\" the last backslash escapes the quote, which then arrives in its place.
        if (argument.ends_with('"')) {
            argument.pop_back();
        }
    }
    DWORD mode = 0;
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    const bool colour = GetConsoleMode(out, &mode) != 0 &&
                        SetConsoleMode(out, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status =
        run(std::move(arguments), {colour, GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0});
    SetConsoleOutputCP(code_page);
    return status;
}

#else

int main(int count, char** arguments) {

    // A write past the user's limit on file size should fail like any other, and not end the process.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    return run({arguments + 1, arguments + count}, {isatty(STDOUT_FILENO) != 0, isatty(STDERR_FILENO) != 0});
}

#endif
