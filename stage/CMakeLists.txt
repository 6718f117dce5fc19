find_library(sndfile sndfile REQUIRED)
find_path(sndfile_headers sndfile.h REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)

mimica_library(mimica_stage .)
target_link_libraries(mimica_stage PUBLIC mimica_interpreter Qt6::Widgets Qt6::Charts PRIVATE Qt6::Multimedia PkgConfig::rsvg ${sndfile})
target_include_directories(mimica_stage SYSTEM PRIVATE ${sndfile_headers})
target_compile_definitions(mimica_stage PUBLIC QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
set_target_properties(mimica_stage PROPERTIES AUTOMOC ON)
