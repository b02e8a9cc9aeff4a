# Defines deps::fmt, deps::spdlog, deps::cli11, deps::json, deps::toml, deps::utf8, deps::cereal, deps::archive,
# deps::zlib and deps::angelscript.
find_package(Threads REQUIRED)

function(maplint_dependency name)
    add_library(deps::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(deps::${name} INTERFACE ${ARGN})
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/angelscript.cmake)

if(MAPLINT_STATIC)
    include(${CMAKE_CURRENT_LIST_DIR}/static_dependencies.cmake)
    return()
endif()

find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(cereal REQUIRED)
find_path(UTF8_HEADERS utf8cpp/utf8.h REQUIRED)

maplint_dependency(fmt fmt::fmt)
maplint_dependency(spdlog spdlog::spdlog)
maplint_dependency(cli11 CLI11::CLI11)
maplint_dependency(json nlohmann_json::nlohmann_json)
maplint_dependency(toml tomlplusplus::tomlplusplus)
maplint_dependency(archive LibArchive::LibArchive)
maplint_dependency(zlib ZLIB::ZLIB)
maplint_dependency(cereal cereal::cereal)
maplint_dependency(utf8)
target_include_directories(deps::utf8 INTERFACE ${UTF8_HEADERS})
