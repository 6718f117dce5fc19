add_library(mimica_bench_support STATIC report.cpp workloads.cpp)
target_link_libraries(mimica_bench_support PUBLIC mimica_interpreter mimica_xml)
target_compile_definitions(mimica_bench_support PUBLIC MIMICA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(mimica_steps_bench steps_main.cpp peers.cpp plain_loops.cpp)
target_link_libraries(mimica_steps_bench PRIVATE mimica_bench_support)

find_package(Qt6 REQUIRED COMPONENTS Test)
add_executable(mimica_window_bench window_main.cpp)
target_link_libraries(mimica_window_bench PRIVATE mimica_bench_support mimica_editor Qt6::Test)

add_executable(mimica_net_bench net_main.cpp)
target_link_libraries(mimica_net_bench PRIVATE mimica_bench_support Qt6::Core)
add_dependencies(mimica_net_bench mimica)
