find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(maplint_tests ${sources} support/program.cpp support/rule_case.cpp support/example.cpp support/browser.cpp
    host/host.cpp)
target_precompile_headers(maplint_tests PRIVATE <gmock/gmock.h> <filesystem>)
target_link_libraries(maplint_tests PRIVATE maplint_commands maplint_test_files GTest::gmock_main rapidcheck)
target_compile_definitions(maplint_tests PRIVATE
    MAPLINT_PROGRAM="$<TARGET_FILE:maplint>" MAPLINT_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(maplint_tests maplint)
if(NOT MSVC)
    # Optimising the tests' own tables takes minutes, and gains nothing.
    target_compile_options(maplint_tests PRIVATE -O0)
endif()

gtest_discover_tests(maplint_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
