# Settings for the programs and tests. None of them reaches a user of hanoi::hanoi.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
option(HANOI_WARNINGS_AS_ERRORS "Stop at a warning in the programs and tests" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(hanoi_warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
add_library(hanoi_own INTERFACE)
target_link_libraries(hanoi_own INTERFACE hanoi::hanoi)
target_compile_options(hanoi_own INTERFACE
  ${hanoi_warnings} $<$<BOOL:${HANOI_WARNINGS_AS_ERRORS}>:-Werror>)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees an overlap in `"text" + std::string{...}`, inside its own library.
  target_compile_options(hanoi_own INTERFACE -Wno-restrict)
endif()

# Boost.Multiprecision 1.74 still uses std::unary_function, which libc++ hides.
target_compile_definitions(hanoi_own INTERFACE _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)

# Finds a package, or says what to install and how to do without it.
macro(hanoi_require package debian_name switch)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR "${package} is missing. Install it (Debian: ${debian_name}), "
                        "or configure with -D${switch}=OFF.")
  endif()
endmacro()
