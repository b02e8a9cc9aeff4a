# All of the program but main, so that tests can run commands in their own process.
maplint_library(maplint_commands maplint maplint_lint deps::cli11 deps::spdlog)
set_source_files_properties(maplint/command_line.cpp maplint/log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(maplint maplint/main.cpp)
target_link_libraries(maplint PRIVATE maplint_commands)
if(MINGW)
    target_link_options(maplint PRIVATE -municode)
endif()
