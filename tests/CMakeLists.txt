find_package(Catch2 REQUIRED)
include(Catch)

add_subdirectory(bench)

mimica_library(mimica_reference reference)
target_link_libraries(mimica_reference PUBLIC mimica_interpreter)

add_subdirectory(fuzz)

# The tests themselves spend their time compiling, not running.
add_compile_options(-O0)

mimica_library(mimica_test_support support)
target_link_libraries(mimica_test_support PUBLIC Catch2::Catch2 mimica_interpreter mimica_xml
    mimica_bench_support mimica_reference mimica_fuzz_support)

# A program of all the tests under some folders.
function(mimica_tests name main)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${files})
    mimica_compile_in_batches(${name})
    target_sources(${name} PRIVATE ${main})
    target_link_libraries(${name} PRIVATE mimica_test_support)
    target_precompile_headers(${name} PRIVATE support/catch.h)
    # Catch2 2 cannot skip a test, so one that lacks its data says so and ends; see editor/support/outside_data.h.
    catch_discover_tests(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

mimica_tests(mimica_core_tests core_main.cpp asmobj interpreter)

if(MIMICA_STUDIO)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    mimica_tests(mimica_editor_tests editor_main.cpp editor)
    target_link_libraries(mimica_editor_tests PRIVATE mimica_editor Qt6::Test)
    target_precompile_headers(mimica_editor_tests PRIVATE <QtWidgets> <QTest> editor/support/robot.h)
endif()
