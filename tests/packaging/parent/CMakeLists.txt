cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES CXX)
enable_testing()
set(settings_before "${CMAKE_CXX_FLAGS};${CMAKE_BUILD_TYPE}")

if(WAY STREQUAL fetch)
  include(FetchContent)
  FetchContent_Declare(hanoi GIT_REPOSITORY file://${UPSTREAM} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(hanoi)
else()
  add_subdirectory(${UPSTREAM} hanoi)
endif()

get_directory_property(targets DIRECTORY ${hanoi_SOURCE_DIR} BUILDSYSTEM_TARGETS)
get_directory_property(folders DIRECTORY ${hanoi_SOURCE_DIR} SUBDIRECTORIES)
get_target_property(options hanoi::hanoi INTERFACE_COMPILE_OPTIONS)
if(NOT targets STREQUAL "hanoi" OR folders OR options
   OR NOT settings_before STREQUAL "${CMAKE_CXX_FLAGS};${CMAKE_BUILD_TYPE}")
  message(FATAL_ERROR "hanoi leaks into its parent: ${targets} ${folders} ${options}")
endif()

add_executable(parent main.cpp)
target_link_libraries(parent PRIVATE hanoi::hanoi)
