hanoi_require(CLI11 libcli11-dev HANOI_BUILD_CLI)
hanoi_require(fmt libfmt-dev HANOI_BUILD_CLI)
hanoi_require(nlohmann_json nlohmann-json3-dev HANOI_BUILD_CLI)

# Four groups, for a quick build. Only the loops over moves, big numbers and JSON repay optimising.
add_library(hanoi-cli-loops OBJECT
  grader.cpp numbers.cpp puzzle.cpp commands/count.cpp commands/moves.cpp)
add_library(hanoi-cli-records OBJECT record.cpp)
add_library(hanoi-cli-reports OBJECT
  write_file.cpp
  commands/at.cpp commands/batch.cpp commands/check.cpp commands/check_report.cpp commands/draw.cpp
  commands/explain.cpp commands/explain_positions.cpp commands/explain_towers.cpp commands/play.cpp
  commands/show.cpp commands/table.cpp commands/tasks.cpp commands/time.cpp
  pictures/excerpt.cpp pictures/svg_animation.cpp pictures/svg_graph.cpp pictures/terminal.cpp
  pictures/text_picture.cpp)
add_library(hanoi-cli-options OBJECT main.cpp)

hanoi_build_as_one(hanoi-cli-loops -O3)
hanoi_build_as_one(hanoi-cli-records -O2)
hanoi_build_as_one(hanoi-cli-reports -Og)
hanoi_build_as_one(hanoi-cli-options -Og)

# Header-only, so that the packaged program needs no more than the C++ run time.
target_link_libraries(hanoi-cli-loops PRIVATE hanoi_own fmt::fmt-header-only)
target_link_libraries(hanoi-cli-records PRIVATE hanoi_own fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_link_libraries(hanoi-cli-reports PRIVATE hanoi_own fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_link_libraries(hanoi-cli-options PRIVATE hanoi_own CLI11::CLI11)

# The linker keeps the first copy of an inline function, so the best optimised comes first.
add_executable(hanoi-cli)
target_link_libraries(hanoi-cli PRIVATE hanoi-cli-loops hanoi-cli-records hanoi-cli-reports hanoi-cli-options)
set_target_properties(hanoi-cli PROPERTIES OUTPUT_NAME hanoi)

if(HANOI_INSTALL)
  install(TARGETS hanoi-cli)
  install(FILES hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME hanoi
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
