# The headers, the CMake and pkg-config packages, and CPack. The programs install themselves.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/hanoi)
set(pc_dir ${CMAKE_INSTALL_DATADIR}/pkgconfig)

install(DIRECTORY include/ TYPE INCLUDE)
install(TARGETS hanoi EXPORT hanoi-targets)
install(EXPORT hanoi-targets NAMESPACE hanoi:: DESTINATION ${package_dir})

# A request for an earlier release finds this one. docs/changelog.md lists what may then break.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/hanoi-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES .cmake/hanoi-config.cmake .cmake/hanoi-boost.cmake .cmake/hanoi-hint-table.cmake
              ${PROJECT_BINARY_DIR}/hanoi-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(.cmake/hanoi.pc.in hanoi.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hanoi.pc DESTINATION ${pc_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  find_program(HANOI_SHLIBDEPS dpkg-shlibdeps)
  if(HANOI_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The hanoi developers")
  set(CPACK_PACKAGE_DESCRIPTION "A header-only C++20 library, and the programs hanoi and hanoi-lookup.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libboost-dev)
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "^${PROJECT_SOURCE_DIR}/build")
  include(CPack)
endif()
