add_subdirectory(lookup)
if(HANOI_BUILD_CLI)
  add_subdirectory(cli)
endif()

foreach(example IN ITEMS compile_time_validation your_own_puzzle)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE hanoi_own)
endforeach()

# library_reuse/ is a project of its own. The tests build it against an installed hanoi.
