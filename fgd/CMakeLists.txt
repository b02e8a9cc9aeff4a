maplint_library(maplint_fgd ${CMAKE_CURRENT_SOURCE_DIR} maplint_script)

file(READ fall_catch.as catch_script)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fall_catch.as)
configure_file(catch_script.cpp.in generated/catch_script.cpp @ONLY NEWLINE_STYLE UNIX)
target_sources(maplint_fgd PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/catch_script.cpp)
