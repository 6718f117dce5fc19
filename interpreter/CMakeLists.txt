find_package(TBB REQUIRED)
find_package(absl REQUIRED)

mimica_library(mimica_interpreter .)
target_link_libraries(mimica_interpreter PUBLIC mimica_asmobj PRIVATE TBB::tbb absl::flat_hash_set)
target_compile_options(mimica_interpreter PRIVATE $<$<CONFIG:Release>:-O3>)
