#include "liblint/site/install/game_folder.h"
#include "libscript/compiler/compiler_process.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/setup_text.h"
#include "tools/maplint/windows_start.h"

#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

#ifdef MAPLINT_JEMALLOC
/// jemalloc's settings: large pages; one arena, since each takes at least one such page; and a wait before
/// freed memory goes back, since the next map mostly needs it again.
const char* malloc_conf = "thp:always,narenas:1,dirty_decay_ms:5000";
#endif

namespace {

maplint::Console console_for(maplint::Console::Abilities terminal) {
    const char* no_colour = std::getenv("NO_COLOR");
    const char* kind = std::getenv("TERM");
    const bool is_dumb = kind != nullptr && std::string_view(kind) == "dumb";
    terminal.colour = terminal.colour && !is_dumb && (no_colour == nullptr || *no_colour == '\0');
    terminal.progress = terminal.progress && !is_dumb;
    return {std::cout, std::cerr, terminal};
}

} // namespace

#ifdef _WIN32

int wmain() {
    const std::u8string line = std::filesystem::path(GetCommandLineW()).u8string();
    std::vector<std::string> arguments =
        maplint::split_windows_arguments(std::string(line.begin(), line.end()));
    arguments.erase(arguments.begin());
    maplint::script::serve_if_compiler_child(arguments);

    DWORD mode = 0;
    DWORD error_mode = 0;
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    const bool colour = GetConsoleMode(out, &mode) != 0 &&
                        SetConsoleMode(out, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    // A drop gives only whole paths, and a double click gives nothing.
    const bool keeps_window_open =
        std::ranges::all_of(arguments, [](const std::string& one) { return maplint::contains(one, "\\"); }) &&
        maplint::has_its_own_window();
    int status = 0;
    if (keeps_window_open && arguments.empty()) {
        std::ranges::for_each(maplint::how_to_start(),
                              [](const std::string& text) { std::cout << text << '\n'; });
    } else {
        maplint::Console console =
            console_for({colour, GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &error_mode) != 0});
        status = maplint::Program(console, maplint::steam_game_folders()).run(std::move(arguments));
    }
    if (keeps_window_open) {
        std::cout << "\nPress Enter to close this window." << std::flush;
        std::cin.get();
    }
    SetConsoleOutputCP(code_page);
    if (colour) {
        SetConsoleMode(out, mode);
    }
    return status;
}

#else

int main(int count, char** words) {
    std::vector<std::string> arguments(words + 1, words + count);
    maplint::script::serve_if_compiler_child(arguments);
    // A write past the user's limit on file size should fail like any other, and not end the process.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    maplint::Console console = console_for({isatty(STDOUT_FILENO) != 0, isatty(STDERR_FILENO) != 0});
    maplint::Program program(console, maplint::steam_game_folders());
    // Freeing what was read, piece by piece, would take a tenth of a short run.
    std::_Exit(program.run(std::move(arguments)));
}

#endif
