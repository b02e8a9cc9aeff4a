#include "liblint/site/install/game_folder.h"

#include "libgame/games.h"
#include "libmap/base/text.h"

#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#endif

namespace maplint {
namespace {

std::vector<fs::path> steam_folders() {
    std::vector<fs::path> folders;
#ifdef _WIN32
    std::wstring registered(4096, L'\0');
    auto size = static_cast<DWORD>(registered.size() * sizeof(wchar_t));
    if (RegGetValueW(HKEY_CURRENT_USER, L"Software\\Valve\\Steam", L"SteamPath", RRF_RT_REG_SZ, nullptr,
                     registered.data(), &size) == ERROR_SUCCESS) {
        folders.emplace_back(registered.c_str());
    }
    for (const wchar_t* variable : {L"ProgramFiles(x86)", L"ProgramFiles"}) {
        if (const wchar_t* programs = _wgetenv(variable)) {
            folders.push_back(fs::path(programs) / "Steam");
        }
    }
#else
    if (const char* home = std::getenv("HOME")) {
        for (const char* steam :
             {".steam/steam", ".local/share/Steam", "Steam",
              ".var/app/com.valvesoftware.Steam/.local/share/Steam",
              ".var/app/com.valvesoftware.Steam/data/Steam", "snap/steam/common/.local/share/Steam"}) {
            folders.push_back(fs::path(home) / steam);
        }
    }
#endif
    return folders;
}

/// Each library is a line "path" "D:\\Games", or in older files "1" "D:\\Games".
void add_other_libraries(std::vector<fs::path>& libraries, const fs::path& steam) {
    const fs::path list = steam / "steamapps/libraryfolders.vdf";
    if (std::error_code failure; !fs::exists(list, failure)) {
        return;
    }
    try {
        const auto source = read_plain_text(*open_file(list), limits::list_file);
        for (const std::string_view line : lines(source->text())) {
            if (const std::vector<std::string_view> parts = split(line, '"');
                parts.size() == 2 && parts[1].find_first_of("/\\") != std::string_view::npos) {
                libraries.push_back(to_path(replace_all(parts[1], "\\\\", "\\")));
            }
        }
    } catch (const std::runtime_error&) {
        // Steam's own file is no input of the user's, and --game does without it.
        return;
    }
}

} // namespace

std::vector<fs::path> steam_game_folders() {
    std::vector<fs::path> libraries;
    for (const fs::path& steam : steam_folders()) {
        libraries.push_back(steam);
        add_other_libraries(libraries, steam);
    }
    std::vector<fs::path> folders;
    for (const std::string_view name : steam_folder_names) {
        for (const fs::path& library : libraries) {
            folders.push_back(library / "steamapps/common" / name);
        }
    }
    return folders;
}

} // namespace maplint
