add_library(mimica_fuzz_support STATIC readers.cpp seeds.cpp)
target_link_libraries(mimica_fuzz_support PUBLIC mimica_interpreter mimica_xml)
target_compile_definitions(mimica_fuzz_support PUBLIC MIMICA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

option(MIMICA_FUZZ "Link the fuzzer, which needs clang" OFF)
if(MIMICA_FUZZ)
    add_executable(mimica_fuzz entry.cpp)
    target_link_options(mimica_fuzz PRIVATE -fsanitize=fuzzer)
else()
    # So that it is still compiled and linted.
    add_library(mimica_fuzz OBJECT entry.cpp)
endif()
target_link_libraries(mimica_fuzz PRIVATE mimica_fuzz_support)
