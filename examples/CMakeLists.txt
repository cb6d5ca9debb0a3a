add_subdirectory(lookup)
add_subdirectory(shared)
if(HANOI_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(HANOI_BUILD_WEB)
  add_subdirectory(web)
endif()

add_executable(compile_time_validation compile_time_validation.cpp)
target_link_libraries(compile_time_validation PRIVATE hanoi_own)

add_custom_target(puzzle_examples)
foreach(example IN ITEMS costly_moves dining_philosophers double_tower fifteen_puzzle knight_moves magnetic_tower
                         peterson_lock priority_strategy sokoban water_jugs)
  add_executable(${example} puzzles/${example}.cpp)
  target_link_libraries(${example} PRIVATE hanoi_own)
  add_dependencies(puzzle_examples ${example})
endforeach()

# Its table takes a while to make, so it is built only when it is asked for.
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(pocket_cube EXCLUDE_FROM_ALL puzzles/pocket_cube.cpp)
  target_link_libraries(pocket_cube PRIVATE hanoi_own)
  hanoi_add_hint_table(pocket_cube NAME cube_hints HEADER puzzles/ranked_cube.hpp PUZZLE "ranked_cube{}")
endif()

# library_reuse/ is a project of its own. The tests build it against an installed hanoi.
