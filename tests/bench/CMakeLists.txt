add_library(mimica_bench_support STATIC workloads.cpp)
target_link_libraries(mimica_bench_support PUBLIC mimica_interpreter mimica_xml)
target_compile_definitions(mimica_bench_support PUBLIC MIMICA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Only ./run bench builds these programs. Lint still reads them.
function(mimica_bench name)
    add_executable(${name} EXCLUDE_FROM_ALL report.cpp ${ARGN})
    target_link_libraries(${name} PRIVATE mimica_bench_support)
endfunction()

mimica_bench(mimica_steps_bench steps_main.cpp peers.cpp plain_loops.cpp)

if(MIMICA_STUDIO)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    mimica_bench(mimica_window_bench window_main.cpp)
    target_link_libraries(mimica_window_bench PRIVATE mimica_editor Qt6::Test)

    mimica_bench(mimica_net_bench net_main.cpp)
    target_link_libraries(mimica_net_bench PRIVATE Qt6::Core)
    add_dependencies(mimica_net_bench mimica)
endif()
