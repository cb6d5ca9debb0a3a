enable_language(C)
hanoi_require(benchmark libbenchmark-dev HANOI_BUILD_BENCHMARKS)
hanoi_require(absl libabsl-dev HANOI_BUILD_BENCHMARKS)

add_executable(empty empty.c)
target_link_options(empty PRIVATE -static)

foreach(program IN ITEMS contest_solution hint_lookup hint_search in_process puzzle_search queue_search
                         random_cases recursion rules_recursion table_lookup)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE hanoi_own)
  target_compile_options(${program} PRIVATE -O2)
endforeach()
target_link_libraries(hint_lookup PRIVATE benchmark::benchmark)
target_link_libraries(hint_search PRIVATE absl::flat_hash_map)
target_link_libraries(in_process PRIVATE benchmark::benchmark)
target_link_libraries(table_lookup PRIVATE benchmark::benchmark)
target_link_libraries(puzzle_search PRIVATE absl::flat_hash_map absl::flat_hash_set)
