add_subdirectory(lookup)
if(HANOI_BUILD_CLI)
  add_subdirectory(cli)
endif()

add_executable(compile_time_validation compile_time_validation.cpp)
target_link_libraries(compile_time_validation PRIVATE hanoi_own)

# library_reuse/ is a project of its own. The tests build it against an installed hanoi.
