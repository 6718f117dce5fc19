find_package(Catch2 REQUIRED)
include(Catch)

add_subdirectory(bench)

mimica_library(mimica_reference reference)
target_link_libraries(mimica_reference PUBLIC mimica_interpreter)

add_subdirectory(fuzz)

# The tests themselves spend their time compiling, not running.
add_compile_options(-O0)

mimica_library(mimica_test_support support)
target_link_libraries(mimica_test_support PUBLIC Catch2::Catch2 mimica_interpreter mimica_xml)
target_compile_definitions(mimica_test_support PUBLIC MIMICA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS asmobj/*.cpp interpreter/*.cpp)
add_executable(mimica_core_tests core_main.cpp ${core_tests})
target_link_libraries(mimica_core_tests PRIVATE mimica_test_support mimica_bench_support mimica_reference mimica_fuzz_support)
target_precompile_headers(mimica_core_tests PRIVATE support/catch.h)
catch_discover_tests(mimica_core_tests)

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB_RECURSE editor_tests CONFIGURE_DEPENDS editor/*.cpp)
add_executable(mimica_editor_tests editor_main.cpp ${editor_tests})
target_link_libraries(mimica_editor_tests PRIVATE mimica_test_support mimica_bench_support mimica_reference mimica_fuzz_support
    mimica_editor Qt6::Test)
target_precompile_headers(mimica_editor_tests PRIVATE support/catch.h <QtWidgets> <QTest>)
# Catch2 2 cannot skip a test, so one that lacks its data says so and ends; see editor/outside_data.h.
catch_discover_tests(mimica_editor_tests PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
