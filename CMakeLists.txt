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
# In a batch no source is the compiler's main file. It would then miss their unused constants, and take their private
# types for a header's.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wunused-const-variable=2;-Wno-subobject-linkage>")
# These change no result. They let floor, round and sqrt be inlined, and comparisons go without branches.
add_compile_options(-fno-trapping-math -fno-math-errno)

set(MIMICA_BATCH_SIZE 8 CACHE STRING "The most source files that are compiled as one unit")

# Compiles the sources of each folder of a target in a few batches of even size. Most of the time for one file goes into
# headers and templates that its neighbours need too. Names that are private to a file must therefore differ within a
# folder; lint, which takes each folder whole, reports those that do not.
function(mimica_compile_in_batches target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        file(GLOB files ${folder}/*.cpp)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
        string(MAKE_C_IDENTIFIER ${name} name)
        list(LENGTH files count)
        math(EXPR batches "(${count} + ${MIMICA_BATCH_SIZE} - 1) / ${MIMICA_BATCH_SIZE}")
        set(index 0)
        foreach(file IN LISTS files)
            math(EXPR batch "${index} * ${batches} / ${count}")
            set_property(SOURCE ${file} PROPERTY UNITY_GROUP ${name}_${batch})
            math(EXPR index "${index} + 1")
        endforeach()
    endforeach()
endfunction()

# A library of every source file under some folders. Headers are included from the top of the repository. Folders called
# browser/ are left to web/CMakeLists.txt, and those called desktop/ or cli/ are only for the desktop.
function(mimica_library name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${sources} ${headers})
    list(FILTER files EXCLUDE REGEX "/browser/")
    if(EMSCRIPTEN)
        list(FILTER files EXCLUDE REGEX "/(desktop|cli)/")
    endif()
    list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    mimica_compile_in_batches(${name})
endfunction()

add_subdirectory(asmobj)
add_subdirectory(interpreter)

option(MIMICA_STUDIO "Build the stage and the editor, which need Qt" ON)
if(MIMICA_STUDIO)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)
    if(NOT EMSCRIPTEN)
        find_package(Qt6 REQUIRED COMPONENTS Multimedia PrintSupport LinguistTools)
    endif()
    add_subdirectory(stage)
    add_subdirectory(editor)
    add_subdirectory(web browser)
endif()

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
