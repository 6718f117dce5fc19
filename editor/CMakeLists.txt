find_library(csv csv REQUIRED)
find_path(csv_headers csv.h REQUIRED)
find_library(uchardet uchardet REQUIRED)
find_path(uchardet_headers uchardet.h PATH_SUFFIXES uchardet REQUIRED)

mimica_library(mimica_editor core assets values hierarchy behaviour scene lab film school app)
target_link_libraries(mimica_editor PUBLIC mimica_stage mimica_xml PRIVATE Qt6::Svg ${csv} ${uchardet})
target_include_directories(mimica_editor SYSTEM PRIVATE ${csv_headers} ${uchardet_headers})
# Nearly every folder includes these. Lint reads the sources without them, and so finds an include that is missing.
target_precompile_headers(mimica_editor PRIVATE <QtWidgets> core/workspace/workspace.h)
set_target_properties(mimica_editor PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE art CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/*)
qt_add_resources(mimica_editor art PREFIX / FILES ${art})

# Only these files read the version, and CLI11 is slow enough to compile without Qt's widgets.
set_source_files_properties(app/cli/command_line.cpp school/help/help_menu.cpp PROPERTIES
    COMPILE_DEFINITIONS MIMICA_VERSION="${PROJECT_VERSION}"
    SKIP_PRECOMPILE_HEADERS ON)

if(EMSCRIPTEN)
    return()
endif()

find_package(CLI11 REQUIRED)
target_link_libraries(mimica_editor PRIVATE CLI11::CLI11 Qt6::PrintSupport)
# The editor spends its time in Qt and in the lower wings, so optimising it further would only slow the build.
target_compile_options(mimica_editor PRIVATE $<$<CONFIG:Release>:-O1>)

# The browser's studio gets these from web/CMakeLists.txt, in such a way that a shared page need not carry them.
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/projects/*.mimica ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(mimica_editor content PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${content})

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(mimica_editor translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})

add_executable(mimica main.cpp)
target_link_libraries(mimica PRIVATE mimica_editor)
install(TARGETS mimica)

add_subdirectory(app/desktop)
