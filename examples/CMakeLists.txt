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
                         peterson_lock pocket_cube priority_strategy sokoban water_jugs)
  add_executable(${example} puzzles/${example}.cpp)
  target_link_libraries(${example} PRIVATE hanoi_own)
  add_dependencies(puzzle_examples ${example})
endforeach()

# library_reuse/ is a project of its own. The tests build it against an installed hanoi.
