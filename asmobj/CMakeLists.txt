find_package(tl-expected REQUIRED)
find_package(utf8cpp REQUIRED)

mimica_library(mimica_asmobj model visual)
target_link_libraries(mimica_asmobj PUBLIC tl::expected utf8cpp)
