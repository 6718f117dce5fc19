find_library(sndfile sndfile REQUIRED)
find_path(sndfile_headers sndfile.h REQUIRED)

# Drawing is a library of its own, so that it cannot come to need more of Qt than QtGui.
mimica_library(mimica_render media render)
target_link_libraries(mimica_render PUBLIC mimica_interpreter Qt6::Gui PRIVATE ${sndfile})
target_include_directories(mimica_render SYSTEM PRIVATE ${sndfile_headers})
target_compile_definitions(mimica_render PUBLIC QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

mimica_library(mimica_stage platform run film views dashboard)
target_link_libraries(mimica_stage PUBLIC mimica_render Qt6::Widgets Qt6::Charts)
set_target_properties(mimica_stage PROPERTIES AUTOMOC ON)

if(NOT EMSCRIPTEN)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
    target_link_libraries(mimica_render PRIVATE PkgConfig::rsvg)
    target_link_libraries(mimica_stage PRIVATE Qt6::Multimedia)
endif()
