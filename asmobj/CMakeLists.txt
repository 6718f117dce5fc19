find_path(expected_headers tl/expected.hpp REQUIRED)
find_path(fast_float_headers fast_float/fast_float.h REQUIRED)
# Not every packager installs its CMake files, and their target has been renamed.
find_path(utf8_headers utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

mimica_library(mimica_asmobj support model formula net timeline visual)
target_include_directories(mimica_asmobj SYSTEM PUBLIC ${expected_headers} ${utf8_headers} PRIVATE ${fast_float_headers})
# Clang warns of what g++ 12's own stable_sort uses.
target_compile_options(mimica_asmobj PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# The list of kinds, for visual/clauses/kinds.h: the file go_home.cpp defines kinds::goHome().
file(GLOB kind_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/visual/kinds visual/kinds/*.cpp)
foreach(file IN LISTS kind_files)
    cmake_path(GET file STEM name)
    while(name MATCHES "_(.)")
        string(TOUPPER ${CMAKE_MATCH_1} capital)
        string(REPLACE ${CMAKE_MATCH_0} ${capital} name ${name})
    endwhile()
    string(APPEND kind_list "MIMICA_KIND(${name})\n")
endforeach()
file(CONFIGURE OUTPUT generated/kind_list.inc CONTENT "${kind_list}")
target_include_directories(mimica_asmobj PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

find_package(XercesC 3.2 REQUIRED)

foreach(schema IN ITEMS asmobj common project)
    set(path ${PROJECT_SOURCE_DIR}/schemas/${schema}.xsd)
    file(READ ${path} ${schema}_xsd)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    install(FILES ${path} DESTINATION ${CMAKE_INSTALL_DATADIR}/mimica/schemas)
endforeach()
configure_file(xml/schemas.cpp.in schemas.cpp @ONLY)

mimica_library(mimica_xml xml)
target_sources(mimica_xml PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/schemas.cpp)
target_link_libraries(mimica_xml PUBLIC mimica_asmobj PRIVATE XercesC::XercesC)
