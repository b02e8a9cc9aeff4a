maplint_library(maplint_bsp ${CMAKE_CURRENT_SOURCE_DIR} maplint_map deps::zlib)
