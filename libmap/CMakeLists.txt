maplint_library(maplint_map ${CMAKE_CURRENT_SOURCE_DIR} deps::fmt deps::utf8 deps::archive Threads::Threads)
# The macros of windows.h must reach no other file.
set_source_files_properties(base/child_process_windows.cpp base/system_windows.cpp base/vanishing_file.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
