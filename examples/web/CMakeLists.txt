# Builds index.html. This system's CMake finds the headers, and Emscripten is only a command.

hanoi_require(fmt libfmt-dev HANOI_BUILD_WEB)
find_program(HANOI_EMXX em++ REQUIRED)
find_program(HANOI_NPM npm REQUIRED)

set(out ${PROJECT_BINARY_DIR})

get_target_property(sources hanoi_shared INTERFACE_SOURCES)
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/engine/bindings.cpp)
list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" unit ${sources})
file(CONFIGURE OUTPUT ${out}/engine.cpp CONTENT "${unit}")

# Boost and {fmt} may lie among this system's C headers, so they come after Emscripten's.
add_library(page_headers INTERFACE)
target_link_libraries(page_headers INTERFACE hanoi::boost fmt::fmt-header-only)
set(headers "$<TARGET_PROPERTY:page_headers,INTERFACE_INCLUDE_DIRECTORIES>")

add_custom_command(OUTPUT ${out}/engine.o DEPENDS ${out}/engine.cpp DEPFILE ${out}/engine.d
  COMMAND ${HANOI_EMXX} -std=c++20 -Os -fwasm-exceptions -DFMT_HEADER_ONLY
          -DBOOST_NO_CXX98_FUNCTION_BASE # Boost 1.74 would name a class that newer libc++ lacks
          -I${PROJECT_SOURCE_DIR}/include "-idirafter$<JOIN:${headers},;-idirafter>"
          ${hanoi_warnings} $<$<BOOL:${HANOI_WARNINGS_AS_ERRORS}>:-Werror>
          -MD -MF ${out}/engine.d -c ${out}/engine.cpp -o ${out}/engine.o
  COMMAND_EXPAND_LISTS VERBATIM)

# Debian's Emscripten keeps a module where a Node from elsewhere does not look.
# The reader needs more stack than the 64 KB that newer versions give.
add_custom_command(OUTPUT ${out}/engine.js ${out}/engine.wasm DEPENDS ${out}/engine.o
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs
          ${HANOI_EMXX} -Os -fwasm-exceptions --bind -sMODULARIZE -sENVIRONMENT=web
          -sTOTAL_STACK=1MB -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
          ${out}/engine.o -o ${out}/engine.js
  VERBATIM)

configure_file(package.json ${out} COPYONLY)
configure_file(package-lock.json ${out} COPYONLY)
add_custom_command(OUTPUT ${out}/node_modules/.package-lock.json DEPENDS ${out}/package-lock.json
  COMMAND ${HANOI_NPM} ci --ignore-scripts --no-audit --no-fund WORKING_DIRECTORY ${out} VERBATIM)

file(GLOB page_files CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${out}/index.html
  DEPENDS ${page_files} inline.cmake ${out}/engine.js ${out}/node_modules/.package-lock.json
  COMMAND ${out}/node_modules/.bin/esbuild page/main.ts page/style.css --bundle --minify
          --target=es2022 --outdir=${out} --log-level=warning --loader:.wasm=binary
          --alias:hanoi-engine=${out}/engine.js --alias:hanoi-wasm=${out}/engine.wasm
  COMMAND ${CMAKE_COMMAND} -Dout=${out} -P inline.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
add_custom_target(page ALL DEPENDS ${out}/index.html)
