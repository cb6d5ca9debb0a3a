# The two promises: what was written against a release, or stored with one, keeps working.

add_executable(documented_names documented_names.cpp)
target_link_libraries(documented_names PRIVATE hanoi_own)
target_compile_options(documented_names PRIVATE $<$<CONFIG:Release>:-O0>)
add_test(NAME released.names COMMAND documented_names)

if(TARGET hanoi-cli)
  foreach(release IN ITEMS 1.0 1.1 1.2)
    add_test(NAME released.programs-${release}
             COMMAND bash -o pipefail -c [["$0" "$1" "$2" | diff -u "$2" -]]
                     ${CMAKE_CURRENT_SOURCE_DIR}/replay $<TARGET_FILE_DIR:hanoi-cli>
                     ${CMAKE_CURRENT_SOURCE_DIR}/calls-${release}.txt)
  endforeach()
endif()
