hanoi_require(CLI11 libcli11-dev HANOI_BUILD_CLI)
hanoi_require(fmt libfmt-dev HANOI_BUILD_CLI)
hanoi_require(json-c libjson-c-dev HANOI_BUILD_CLI)

add_executable(hanoi-cli main.cpp
  batch/json.cpp batch/record.cpp
  commands/at.cpp commands/batch.cpp commands/check.cpp commands/check_report.cpp commands/count.cpp
  commands/draw.cpp commands/explain.cpp commands/explain_positions.cpp commands/explain_towers.cpp
  commands/moves.cpp commands/play.cpp commands/show.cpp commands/table.cpp commands/tasks.cpp
  commands/time.cpp
  pictures/excerpt.cpp pictures/svg_animation.cpp pictures/svg_graph.cpp pictures/text_picture.cpp
  terminal/screen.cpp terminal/write_file.cpp)
set_target_properties(hanoi-cli PROPERTIES OUTPUT_NAME hanoi)
hanoi_build_as_one(hanoi-cli -O2)

# The options share few headers with the rest, so a second core can compile them meanwhile.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Nothing is linked dynamically if it need not be, so the packaged program needs only the C++ run time.
target_link_libraries(hanoi-cli PRIVATE hanoi_own hanoi_shared CLI11::CLI11 fmt::fmt-header-only
  $<IF:$<TARGET_EXISTS:json-c::json-c-static>,json-c::json-c-static,json-c::json-c>)

if(HANOI_INSTALL)
  install(TARGETS hanoi-cli)
  install(FILES hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME hanoi
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
