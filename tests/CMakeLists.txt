find_package(Catch2 REQUIRED)
include(Catch)

# Tests spend their time compiling, not running.
add_compile_options(-O0)

mimica_library(mimica_test_support support)
target_link_libraries(mimica_test_support PUBLIC Catch2::Catch2 mimica_interpreter)
target_compile_definitions(mimica_test_support PUBLIC MIMICA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS asmobj/*.cpp interpreter/*.cpp)
add_executable(mimica_core_tests core_main.cpp ${core_tests})
target_link_libraries(mimica_core_tests PRIVATE mimica_test_support)
target_precompile_headers(mimica_core_tests PRIVATE support/catch.h)
catch_discover_tests(mimica_core_tests)
