# Settings for the programs and tests. None of them reaches a user of hanoi::hanoi.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
option(HANOI_WARNINGS_AS_ERRORS "Stop at a warning in the programs and tests" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
  set(hanoi_warnings /W4)
  set(hanoi_stop_at_warnings /WX)
else()
  set(hanoi_warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
  set(hanoi_stop_at_warnings -Werror)
endif()
add_library(hanoi_own INTERFACE)
target_link_libraries(hanoi_own INTERFACE hanoi::hanoi)
target_compile_options(hanoi_own INTERFACE
  ${hanoi_warnings} $<$<BOOL:${HANOI_WARNINGS_AS_ERRORS}>:${hanoi_stop_at_warnings}>)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees an overlap in `"text" + std::string{...}`, inside its own library.
  target_compile_options(hanoi_own INTERFACE -Wno-restrict)
endif()

# Boost.Multiprecision 1.74 still uses std::unary_function, which libc++ hides.
target_compile_definitions(hanoi_own INTERFACE _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)

# A 32-bit program cannot otherwise open a file of 2 GB or more.
target_compile_definitions(hanoi_own INTERFACE _FILE_OFFSET_BITS=64)

# Finds a package, or says what to install and how to do without it. It goes on, so that one run
# names all that is missing; ./dev reads the "Debian package:" lines.
macro(hanoi_require package debian_name switch)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    message(SEND_ERROR "${package} is missing. Install it, or configure with -D${switch}=OFF.\n"
                       " Debian package: ${debian_name}")
  endif()
endmacro()

# Compiles a target's files as one, so that the headers they share are compiled once. In a release
# build it gets this level of optimisation. Names private to a file must differ within the target.
function(hanoi_build_as_one target level)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()
