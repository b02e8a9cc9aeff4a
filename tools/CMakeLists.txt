# All of the program but main, so that tests can run commands in their own process.
maplint_library(maplint_commands maplint maplint_lint deps::cli11 deps::spdlog)
set_source_files_properties(maplint/command_line.cpp maplint/log.cpp maplint/own_window.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(maplint maplint/main.cpp)
target_link_libraries(maplint PRIVATE maplint_commands)
if(WIN32)
    enable_language(RC)
    configure_file(maplint/maplint.rc.in maplint.rc @ONLY)
    target_sources(maplint PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/maplint.rc)
endif()
if(MINGW)
    target_link_options(maplint PRIVATE -municode)
elseif(MSVC)
    target_sources(maplint PRIVATE maplint/maplint.manifest)
endif()
if(MAPLINT_STATIC AND NOT WIN32 AND NOT MAPLINT_SANITIZE)
    # Much of a short run goes to page faults and freeing, and jemalloc makes both cheaper.
    find_library(STATIC_jemalloc libjemalloc.a REQUIRED)
    target_link_libraries(maplint PRIVATE ${STATIC_jemalloc} ${CMAKE_DL_LIBS})
    target_compile_definitions(maplint PRIVATE MAPLINT_JEMALLOC)
endif()
