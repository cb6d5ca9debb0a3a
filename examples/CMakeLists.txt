add_subdirectory(lookup)
add_subdirectory(shared)
if(HANOI_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(HANOI_BUILD_WEB)
  add_subdirectory(web)
endif()

foreach(example IN ITEMS compile_time_validation puzzles/costly_moves puzzles/double_tower
                         puzzles/largest_on_top puzzles/magnetic_tower puzzles/priority_strategy)
  cmake_path(GET example FILENAME program)
  add_executable(${program} ${example}.cpp)
  target_link_libraries(${program} PRIVATE hanoi_own)
endforeach()

# library_reuse/ is a project of its own. The tests build it against an installed hanoi.
