maplint_library(maplint_game ${CMAKE_CURRENT_SOURCE_DIR} maplint_bsp)
