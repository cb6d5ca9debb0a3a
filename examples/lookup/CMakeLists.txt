add_executable(hanoi-lookup main.cpp)
target_link_libraries(hanoi-lookup PRIVATE hanoi_own)

# Start-up is the whole cost of one query, and most of that is the dynamic linker's.
# Some platforms and the sanitizers allow no static program, so try one.
include(CheckCXXSourceCompiles)
include(CheckCXXSourceRuns)
set(CMAKE_REQUIRED_LINK_OPTIONS -static)
set(trial "int main() { try { throw 0; } catch (int code) { return code; } }")
if(CMAKE_CROSSCOMPILING)
  check_cxx_source_compiles("${trial}" HANOI_LINKS_STATICALLY)
else()
  check_cxx_source_runs("${trial}" HANOI_LINKS_STATICALLY)
endif()
if(HANOI_LINKS_STATICALLY)
  target_link_options(hanoi-lookup PRIVATE -static)
endif()

if(HANOI_INSTALL)
  install(TARGETS hanoi-lookup)
  install(FILES hanoi-lookup.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
