file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/stage/*.cpp ${PROJECT_SOURCE_DIR}/editor/*.cpp)
list(FILTER files INCLUDE REGEX "/browser/[^/]*$")
# The desktop's build compiles these too, and lint reads them, though neither has a page to link them with.
add_library(mimica_browser OBJECT ${files})
mimica_compile_in_batches(mimica_browser)
target_link_libraries(mimica_browser PUBLIC mimica_editor)
if(NOT EMSCRIPTEN)
    target_compile_options(mimica_browser PRIVATE -O0)
    return()
endif()

qt_add_executable(engine MANUAL_FINALIZATION)
foreach(codec IN ITEMS FLAC vorbisenc vorbis opus ogg mpg123 mp3lame)
    find_library(${codec}_library ${codec} REQUIRED)
    target_link_libraries(engine PRIVATE ${${codec}_library})
endforeach()
target_link_libraries(engine PRIVATE mimica_browser)
qt_import_plugins(engine EXCLUDE Qt6::QICOPlugin)

set(library ${CMAKE_CURRENT_SOURCE_DIR}/page/engine_library.js)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${library}
    QT_WASM_INITIAL_MEMORY 64MB QT_WASM_MAXIMUM_MEMORY 2GB QT_WASM_EXPORT_NAME createEngine)
# A page that makes no code from strings can forbid that outright.
target_link_options(engine PRIVATE --js-library=${library} -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_mimicaAnswerPage)
qt_finalize_target(engine)

# The translations are the desktop's, and Qt's own come from Debian's package.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/editor/translations/*.ts)
set(compiled)
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT ${name}.qm COMMAND /usr/lib/qt6/bin/lrelease -silent ${source} -qm ${name}.qm DEPENDS ${source})
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    if(name MATCHES "^mimica_(.*)")
        configure_file(/usr/share/qt6/translations/qtbase_${CMAKE_MATCH_1}.qm . COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${CMAKE_MATCH_1}.qm)
    endif()
endforeach()
qt_add_resources(engine translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# The samples and the manual are a file of their own, which a shared page leaves out.
file(GLOB_RECURSE content CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/projects/*.mimica ${PROJECT_SOURCE_DIR}/docs/*)
list(TRANSFORM content REPLACE ".+" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/\\0</file>")
list(JOIN content "\n" content)
file(CONFIGURE OUTPUT content.qrc CONTENT "<RCC><qresource>\n${content}\n</qresource></RCC>\n")
qt_add_binary_resources(content ${CMAKE_CURRENT_BINARY_DIR}/content.qrc
    DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/content.rcc OPTIONS --no-compress)
