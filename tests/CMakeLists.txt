find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
if(MAPLINT_SANITIZE STREQUAL thread)
    # The thread sanitizer runs only the suite Parallel.
    foreach(source ${sources})
        file(STRINGS ${source} parallel_tests REGEX "^TEST\\(Parallel,")
        if(NOT parallel_tests)
            list(REMOVE_ITEM sources ${source})
        endif()
    endforeach()
endif()
add_executable(maplint_tests ${sources} support/program.cpp support/rule_case.cpp support/example.cpp support/browser.cpp support/report_page.cpp
    host/host.cpp)
target_precompile_headers(maplint_tests PRIVATE <gmock/gmock.h> <filesystem>)
target_link_libraries(maplint_tests PRIVATE maplint_commands maplint_test_files GTest::gmock_main rapidcheck)
target_compile_definitions(maplint_tests PRIVATE
    MAPLINT_PROGRAM="$<TARGET_FILE:maplint>" MAPLINT_SOURCE="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    # Optimising the tests' own tables takes minutes, and gains nothing.
    target_compile_options(maplint_tests PRIVATE -O0)
endif()

add_test(NAME all COMMAND maplint_tests --gtest_brief=1)
