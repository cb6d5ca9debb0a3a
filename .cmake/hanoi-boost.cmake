# Defines hanoi::boost, which carries Boost's include path. The installed package uses this too.
# CMake 3.30 has no FindBoost, and a header-only Boost may have no config package: so try the
# config package, and then search for the header.

set(hanoi_boost_missing "hanoi needs the headers of Boost 1.74 or later. Install them, or set \
Boost_INCLUDE_DIR to the folder that holds boost/hana.hpp.\n Debian package: libboost-dev")
if(TARGET hanoi::boost)
  return()
endif()

if(NOT TARGET Boost::headers AND NOT Boost_INCLUDE_DIR)
  find_package(Boost CONFIG QUIET)
endif()
if(TARGET Boost::headers)
  add_library(hanoi::boost INTERFACE IMPORTED)
  target_link_libraries(hanoi::boost INTERFACE Boost::headers)
  if(TARGET Boost::hana) # a Boost built with CMake has a target for each library
    target_link_libraries(hanoi::boost INTERFACE Boost::hana)
  endif()
  if(TARGET Boost::nowide) # only its headers are used, so it is not linked
    target_include_directories(hanoi::boost SYSTEM INTERFACE
      $<TARGET_PROPERTY:Boost::nowide,INTERFACE_INCLUDE_DIRECTORIES>)
  endif()
  return()
endif()

find_path(Boost_INCLUDE_DIR boost/hana.hpp
          HINTS ${Boost_ROOT} ${BOOST_ROOT} ENV BOOST_ROOT PATH_SUFFIXES include)
if(EXISTS "${Boost_INCLUDE_DIR}/boost/hana.hpp")
  add_library(hanoi::boost INTERFACE IMPORTED)
  target_include_directories(hanoi::boost INTERFACE "${Boost_INCLUDE_DIR}")
endif()
