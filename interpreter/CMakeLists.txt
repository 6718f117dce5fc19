find_package(TBB REQUIRED)

mimica_library(mimica_interpreter .)
target_link_libraries(mimica_interpreter PUBLIC mimica_asmobj PRIVATE TBB::tbb)
