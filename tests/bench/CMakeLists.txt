enable_language(C)
hanoi_require(benchmark libbenchmark-dev HANOI_BUILD_BENCHMARKS)

add_executable(empty empty.c)
target_link_options(empty PRIVATE -static)

foreach(program IN ITEMS contest_solution explore_pegs in_process queue_search random_cases recursion
                         rules_recursion)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE hanoi_own)
  target_compile_options(${program} PRIVATE -O2)
endforeach()
target_link_libraries(in_process PRIVATE benchmark::benchmark)
