# hanoi_add_hint_table(TARGET NAME name HEADER file PUZZLE expression [MAX_STATES number])
#
# Lets the build make a puzzle's hint table, which TARGET includes as <name.hpp>. The installed
# package has this function too.

# A function keeps the policies of the place where it is defined, and the caller's may be old.
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

function(hanoi_add_hint_table target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;HEADER;PUZZLE;MAX_STATES" "")
  if(DEFINED arg_MAX_STATES)
    string(REPLACE "'" "" arg_MAX_STATES "${arg_MAX_STATES}")
  endif()
  if(NOT TARGET "${target}" OR DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES
     OR NOT DEFINED arg_NAME OR NOT DEFINED arg_HEADER OR NOT DEFINED arg_PUZZLE)
    message(FATAL_ERROR "expected, for a target that exists:\n"
      " hanoi_add_hint_table(TARGET NAME name HEADER file PUZZLE \"expression\" [MAX_STATES number])")
  elseif(NOT arg_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "hanoi_add_hint_table: NAME must be an identifier, and not \"${arg_NAME}\".")
  elseif(DEFINED arg_MAX_STATES AND NOT (arg_MAX_STATES MATCHES "^[1-9][0-9]*$" AND arg_MAX_STATES LESS_EQUAL 1073741824))
    message(FATAL_ERROR "hanoi_add_hint_table: MAX_STATES must be a number from 1 to 2^30, and not \"${arg_MAX_STATES}\".")
  elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(FATAL_ERROR "hanoi_add_hint_table must run a program, and this is a cross build. Set "
      "CMAKE_CROSSCOMPILING_EMULATOR. Or make ${arg_NAME}.hpp on the host with hanoi::write_hint_table "
      "from <hanoi/hint_writer.hpp>, and include that file in place of this call.")
  endif()
  if(NOT DEFINED arg_MAX_STATES)
    set(arg_MAX_STATES std::nullopt)
  endif()
  string(REGEX REPLACE "^ *&" "" arg_PUZZLE "${arg_PUZZLE}") # as hint_table_v takes an address

  set(table ${target}-${arg_NAME})
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/hint_tables/${table}")
  cmake_path(ABSOLUTE_PATH arg_HEADER BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE OUTPUT_VARIABLE rules)
  cmake_path(GET rules FILENAME rules_name)
  if(rules_name STREQUAL "${arg_NAME}.hpp")
    message(FATAL_ERROR "hanoi_add_hint_table: the table would be ${rules_name}, as the rules are. Choose another NAME.")
  endif()

  # The table includes the rules through this file, so that it holds no path of this machine.
  file(CONFIGURE OUTPUT "${folder}/${arg_NAME}-rules/${rules_name}" @ONLY CONTENT "#include \"@rules@\"\n")
  file(CONFIGURE OUTPUT "${folder}/${arg_NAME}-writer.cpp" @ONLY CONTENT [[
#include "@rules@"

#include <hanoi/hint_writer.hpp>

#include <cstdio>

int main(int, char** hanoi_arguments) try {
    static constexpr auto hanoi_puzzle = (@arg_PUZZLE@);
    hanoi::write_hint_table(hanoi_arguments[1], hanoi_puzzle,
                            {.name = "@arg_NAME@",
                             .header = "../@arg_NAME@-rules/@rules_name@",
                             .puzzle = R"hanoi(@arg_PUZZLE@)hanoi",
                             .max_states = @arg_MAX_STATES@});
} catch (const std::exception& mistake) {
    std::fprintf(stderr, "error: the hint table @arg_NAME@ cannot be made: %s\n", mistake.what());
    return 1;
}
]])

  set(scope PUBLIC)
  set(its "TARGET_PROPERTY:${target},")
  get_target_property(type ${target} TYPE)
  if(type STREQUAL INTERFACE_LIBRARY)
    set(scope INTERFACE)
    string(APPEND its INTERFACE_)
  endif()

  add_executable(${table}-writer EXCLUDE_FROM_ALL "${folder}/${arg_NAME}-writer.cpp")
  target_link_libraries(${table}-writer PRIVATE hanoi::hanoi)
  target_include_directories(${table}-writer PRIVATE "$<${its}INCLUDE_DIRECTORIES>")
  target_compile_definitions(${table}-writer PRIVATE "$<${its}COMPILE_DEFINITIONS>")
  target_compile_features(${table}-writer PRIVATE "$<${its}COMPILE_FEATURES>")
  target_compile_options(${table}-writer PRIVATE "$<FILTER:$<${its}COMPILE_OPTIONS>,INCLUDE,^-[DU].>"
                                                 "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2;-fexceptions>")
  set_target_properties(${table}-writer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
  get_target_property(standard ${target} CXX_STANDARD)
  if(standard)
    set_target_properties(${table}-writer PROPERTIES CXX_STANDARD ${standard})
  endif()
  # The rules may include what those make, such as an earlier table.
  get_target_property(earlier ${target} MANUALLY_ADDED_DEPENDENCIES)
  if(earlier)
    add_dependencies(${table}-writer ${earlier})
  endif()

  # The definitions, and so the table, may differ from one configuration to the next.
  set(tables "${folder}/for-$<CONFIG>")
  add_custom_command(OUTPUT "${tables}/${arg_NAME}.hpp"
    COMMAND ${CMAKE_COMMAND} -E make_directory "${tables}"
    COMMAND ${table}-writer "${tables}/${arg_NAME}.hpp"
    DEPENDS ${table}-writer
    COMMENT "Making the hint table ${arg_NAME}" VERBATIM)
  add_custom_target(${table} DEPENDS "${tables}/${arg_NAME}.hpp")
  add_dependencies(${target} ${table})
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${tables}>")
endfunction()

cmake_policy(POP)
