maplint_library(maplint_map ${CMAKE_CURRENT_SOURCE_DIR} deps::fmt deps::archive Threads::Threads)
