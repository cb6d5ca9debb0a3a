hanoi_require(CLI11 libcli11-dev HANOI_BUILD_CLI)
hanoi_require(fmt libfmt-dev HANOI_BUILD_CLI)
hanoi_require(nlohmann_json nlohmann-json3-dev HANOI_BUILD_CLI)

add_executable(hanoi-cli
  main.cpp numbers.cpp puzzle.cpp replace_file.cpp
  at.cpp check.cpp check_report.cpp count.cpp draw.cpp explain.cpp moves.cpp show.cpp table.cpp time.cpp
  pictures/excerpt.cpp pictures/svg_animation.cpp pictures/svg_graph.cpp pictures/terminal.cpp
  pictures/text_picture.cpp)
set_target_properties(hanoi-cli PROPERTIES OUTPUT_NAME hanoi)
# Header-only, so that the packaged program needs no more than the C++ run time.
target_link_libraries(hanoi-cli PRIVATE
  hanoi_own CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)

if(HANOI_INSTALL)
  install(TARGETS hanoi-cli)
  install(FILES hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME hanoi
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
