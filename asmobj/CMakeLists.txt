find_package(tl-expected REQUIRED)
# Not every packager installs its CMake files, and their target has been renamed.
find_path(utf8_headers utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

mimica_library(mimica_asmobj formula model net timeline visual)
target_link_libraries(mimica_asmobj PUBLIC tl::expected)
target_include_directories(mimica_asmobj SYSTEM PUBLIC ${utf8_headers})
# Clang warns of what g++ 12's own stable_sort uses.
set_property(SOURCE visual/twins.cpp PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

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
