add_executable(fuzz entry.cpp)
target_link_libraries(fuzz PRIVATE maplint_test_files)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
