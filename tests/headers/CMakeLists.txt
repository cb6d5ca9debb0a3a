add_test(NAME headers.layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers ${PROJECT_SOURCE_DIR})

# Each header is compiled alone, and linked with a second file that includes them all.
# That is slow after any change to the core, so only .ci/run asks for these targets.
add_executable(public_headers EXCLUDE_FROM_ALL)
add_executable(private_headers EXCLUDE_FROM_ALL)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
foreach(header IN LISTS headers)
  set(target private_headers)
  if(header MATCHES "^hanoi/(text/)?[^/]+$")
    set(target public_headers)
  endif()
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
  string(APPEND all_headers "#include <${header}>\n")
endforeach()
file(CONFIGURE OUTPUT all.cpp CONTENT "#ifdef _WIN32\n#include <windows.h>\n#endif\n${all_headers}int main() {}\n")

foreach(target IN ITEMS public_headers private_headers)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all.cpp)
  target_link_libraries(${target} PRIVATE hanoi::hanoi)
  target_compile_options(${target} PRIVATE ${hanoi_warnings} ${hanoi_stop_at_warnings})
endforeach()
