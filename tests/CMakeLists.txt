hanoi_require(doctest doctest-dev HANOI_BUILD_TESTS)

add_library(doctest_main OBJECT support/main.cpp)
target_link_libraries(doctest_main PUBLIC hanoi_own doctest::doctest)

# One program for a folder, and one CTest test for each of its files.
function(add_suites folder)
  list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.cpp" OUTPUT_VARIABLE sources)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE doctest_main)
  target_compile_options(${folder}_tests PRIVATE $<$<CONFIG:Release>:-O1>) # quicker to build
  foreach(suite IN LISTS ARGN)
    add_test(NAME ${folder}.${suite} COMMAND ${folder}_tests --source-file=*/${suite}.cpp)
    set_tests_properties(${folder}.${suite} PROPERTIES
      FAIL_REGULAR_EXPRESSION "test cases: +0 " SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 900)
  endforeach()
endfunction()

add_suites(library cases checker duration grade move_writer positions route solver strategy typed)

add_subdirectory(released)
add_test(NAME headers.layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers ${PROJECT_SOURCE_DIR})

# Each header is compiled alone, and linked with a second file that includes them all.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_executable(header_check)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT headers/${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(header_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp)
  string(APPEND all_headers "#include <${header}>\n")
endforeach()
file(CONFIGURE OUTPUT headers/all.cpp CONTENT "${all_headers}int main() {}\n")
target_sources(header_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers/all.cpp)
target_link_libraries(header_check PRIVATE hanoi::hanoi)
target_compile_options(header_check PRIVATE ${hanoi_warnings} -Werror)

if(NOT TARGET hanoi-cli)
  message(STATUS "hanoi: the programs are not all built, so only the library is tested")
  return()
endif()

hanoi_require(nlohmann_json nlohmann-json3-dev HANOI_BUILD_TESTS)
add_suites(programs browser check commands diagnostics docs lookup pictures player robustness)
target_sources(programs_tests PRIVATE support/shell.cpp)
target_link_libraries(programs_tests PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(programs_tests hanoi-lookup hanoi-cli compile_time_validation)
set(include_paths "$<TARGET_PROPERTY:hanoi_own,INTERFACE_INCLUDE_DIRECTORIES>")
set_source_files_properties(support/shell.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIR=\"$<TARGET_FILE_DIR:hanoi-cli>\";COMPILER=\"${CMAKE_CXX_COMPILER}\";INCLUDE_FLAGS=\"-I'$<JOIN:${include_paths},' -I'>'\"")

if(HANOI_INSTALL)
  foreach(way IN ITEMS installed fetched packed)
    add_test(NAME packaging.${way}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    # Installing writes a manifest into the build folder, so one at a time.
    set_tests_properties(packaging.${way} PROPERTIES
      ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" RESOURCE_LOCK install SKIP_RETURN_CODE 77)
  endforeach()
endif()
