# The two promises: what was written against a release, or stored with one, keeps working.

add_executable(released_consumer consumer.cpp by_name.cpp)
target_link_libraries(released_consumer PRIVATE hanoi_own)
hanoi_build_as_one(released_consumer -O0)
add_test(NAME released.library COMMAND released_consumer)

if(TARGET hanoi-cli)
  add_test(NAME released.programs
           COMMAND bash -o pipefail -c [["$0" "$1" "$2" | diff -u "$2" -]]
                   ${CMAKE_CURRENT_SOURCE_DIR}/replay $<TARGET_FILE_DIR:hanoi-cli>
                   ${CMAKE_CURRENT_SOURCE_DIR}/calls-1.0.txt)
endif()
