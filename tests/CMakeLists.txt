hanoi_require(doctest doctest-dev HANOI_BUILD_TESTS)

add_library(doctest_main OBJECT support/main.cpp)
target_link_libraries(doctest_main PUBLIC hanoi_own doctest::doctest)
hanoi_build_as_one(doctest_main -Og)

# One program for a folder, and one CTest test for each of its files.
function(add_suites folder level)
  list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.cpp" OUTPUT_VARIABLE sources)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE doctest_main)
  hanoi_build_as_one(${folder}_tests ${level})
  foreach(suite IN LISTS ARGN)
    add_test(NAME ${folder}.${suite} COMMAND ${folder}_tests --source-file=*/${suite}.cpp)
    set_tests_properties(${folder}.${suite} PROPERTIES
      FAIL_REGULAR_EXPRESSION "test cases: +0 " SKIP_RETURN_CODE 77 TIMEOUT 900)
  endforeach()
endfunction()

add_suites(library -Og
  duration rules solver typed values
  checker/checker
  linear_recurrence/extraction_options linear_recurrence/linear_recurrence
  peg_search/symmetry
  puzzle/claims puzzle/conversions puzzle/hints puzzle/puzzle puzzle/random_mazes puzzle/stacks puzzle/states
  random_puzzles/random_puzzles
  route/ranges route/route route/rule_routes
  spelling/strategy
  text/blame text/cases text/free_text text/grade text/lists_in_prose text/move_writer
  text/positions text/reply_stages text/row_template)

option(HANOI_LARGE_TESTS "Also test the searches that take the compiler long" OFF)
if(HANOI_LARGE_TESTS)
  add_suites(large -O0 costs estimate hints layers table)
  # The time goes to their searches and not to their headers, so each gets a core.
  set_target_properties(large_tests PROPERTIES UNITY_BUILD OFF)
  if(TARGET pocket_cube)
    add_dependencies(large_tests pocket_cube)
    add_test(NAME large.cube COMMAND pocket_cube)
    string(JOIN "\n" published_counts 1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644)
    string(REPEAT "[URF][123] " 11 turns)
    set_tests_properties(large.cube PROPERTIES PASS_REGULAR_EXPRESSION "^${turns}solves it\n${published_counts}\n$")
  endif()
endif()

add_subdirectory(headers)
add_subdirectory(released)

if(NOT TARGET hanoi-cli)
  message(STATUS "hanoi: the programs are not all built, so only the library is tested")
  return()
endif()

hanoi_require(nlohmann_json nlohmann-json3-dev HANOI_BUILD_TESTS)
add_suites(programs -O0 batch browser check commands diagnostics docs exercises hint_writer lookup
                        output_file pictures player puzzle_errors robustness rules)
target_sources(programs_tests PRIVATE support/shell.cpp)
target_link_libraries(programs_tests PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(programs_tests hanoi-lookup hanoi-cli compile_time_validation puzzle_examples)
set(include_paths "$<FILTER:$<TARGET_PROPERTY:hanoi-cli,INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>")
set_source_files_properties(support/shell.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIR=\"$<TARGET_FILE_DIR:hanoi-cli>\";COMPILER=\"${CMAKE_CXX_COMPILER}\";INCLUDE_FLAGS=\"-I'$<JOIN:${include_paths},' -I'>'\"")

if(HANOI_INSTALL)
  foreach(way IN ITEMS installed fetched hinted packed)
    add_test(NAME packaging.${way}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    # Installing writes a manifest into the build folder, so one at a time.
    set_tests_properties(packaging.${way} PROPERTIES
      ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" RESOURCE_LOCK install SKIP_RETURN_CODE 77)
  endforeach()
endif()
