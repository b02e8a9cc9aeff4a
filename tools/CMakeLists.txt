maplint_library(maplint_analysis analysis maplint_bsp maplint_fgd)
maplint_library(maplint_rules rules maplint_analysis)
maplint_library(maplint_release release maplint_analysis deps::archive)
maplint_library(maplint_settings settings maplint_rules deps::toml deps::json)
maplint_library(maplint_output output maplint_rules deps::json)
target_compile_definitions(maplint_output PUBLIC MAPLINT_VERSION="${PROJECT_VERSION}")

foreach(kind html css js)
    file(READ output/report/report.${kind} report_${kind})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/report.${kind})
endforeach()
configure_file(output/report/assets.h.in generated/report_assets.h @ONLY)
target_include_directories(maplint_output SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# All of the program but main, so that tests can run commands in their own process.
maplint_library(maplint_commands maplint maplint_release maplint_settings maplint_output deps::cli11 deps::spdlog)
set_source_files_properties(maplint/command_line.cpp maplint/log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(maplint maplint/main.cpp)
target_link_libraries(maplint PRIVATE maplint_commands)
if(MINGW)
    target_link_options(maplint PRIVATE -municode)
endif()
