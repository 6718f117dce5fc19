cmake_minimum_required(VERSION 3.25)
project(Mimica VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(GNUInstallDirs)

# Designated initializers leave out members on purpose. Fused multiply-adds would make runs differ between machines.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
# These change no result. They let floor, round and sqrt be inlined, and comparisons go without branches.
add_compile_options(-fno-trapping-math -fno-math-errno)

# A library of every source file under some folders. Headers are included from the top of the repository.
function(mimica_library name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(asmobj)
add_subdirectory(interpreter)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Multimedia PrintSupport LinguistTools)
add_subdirectory(stage)
add_subdirectory(editor)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
