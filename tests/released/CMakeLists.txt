# The two promises: what was written against a release, or stored with one, keeps working.

function(add_released_program name)
  add_executable(released_${name} ${ARGN})
  target_link_libraries(released_${name} PRIVATE hanoi_own)
  target_compile_options(released_${name} PRIVATE $<$<CONFIG:Release>:-O0>)
  add_test(NAME released.${name} COMMAND released_${name})
endfunction()

add_released_program(library consumer.cpp by_name.cpp)
add_released_program(library-1.1 consumer-1.1.cpp)
add_released_program(ranges ranges-1.0.cpp own_order-1.0.cpp)

# It prints, and so fails on, each include that a release had and that is gone.
add_test(NAME released.includes
         COMMAND bash -o pipefail -c [["$0" "$1" "$2" | LC_ALL=C comm -13 - "$0.txt"]]
                 ${CMAKE_CURRENT_SOURCE_DIR}/includes ${CMAKE_CXX_COMPILER} ${PROJECT_SOURCE_DIR}/include)
set_tests_properties(released.includes PROPERTIES FAIL_REGULAR_EXPRESSION hpp)

if(TARGET hanoi-cli)
  foreach(release IN ITEMS 1.0 1.1)
    add_test(NAME released.programs-${release}
             COMMAND bash -o pipefail -c [["$0" "$1" "$2" | diff -u "$2" -]]
                     ${CMAKE_CURRENT_SOURCE_DIR}/replay $<TARGET_FILE_DIR:hanoi-cli>
                     ${CMAKE_CURRENT_SOURCE_DIR}/calls-${release}.txt)
  endforeach()
endif()
