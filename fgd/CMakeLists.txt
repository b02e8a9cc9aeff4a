maplint_library(maplint_fgd ${CMAKE_CURRENT_SOURCE_DIR} maplint_script)
