include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/connect4)
install(TARGETS connect4_core EXPORT connect4-targets)
install(DIRECTORY include/connect4/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/connect4)
install(EXPORT connect4-targets NAMESPACE connect4:: DESTINATION ${package_dir})
write_basic_package_version_file(connect4-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/connect4-config.cmake ${PROJECT_BINARY_DIR}/connect4-config-version.cmake
        DESTINATION ${package_dir})

if(CONNECT4_PROGRAM)
  set(man_page ${PROJECT_BINARY_DIR}/connect4.6)
  set(completion ${PROJECT_BINARY_DIR}/connect4.bash)
  add_custom_command(OUTPUT ${man_page} ${completion} DEPENDS connect4_manual VERBATIM
                     COMMAND connect4_manual ${man_page} ${completion})
  add_custom_target(manual ALL DEPENDS ${man_page} ${completion})

  install(TARGETS connect4)
  install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${completion} RENAME connect4
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The connect4 maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Play on any board, at one keyboard or through a pipe.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Needed only to build against the rules library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libutf8proc-dev, pkg-config")
include(CPack)
