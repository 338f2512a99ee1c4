include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/connect4)
foreach(library core engine)
  if(TARGET connect4_${library})
    install(TARGETS connect4_${library} EXPORT connect4-targets)
    install(DIRECTORY include/connect4/${library} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/connect4)
  endif()
endforeach()
install(EXPORT connect4-targets NAMESPACE connect4:: DESTINATION ${package_dir})
write_basic_package_version_file(connect4-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/connect4-config.cmake ${PROJECT_BINARY_DIR}/connect4-config-version.cmake
        DESTINATION ${package_dir})

if(CONNECT4_PROGRAM)
  install(TARGETS connect4)
  install(FILES ${PROJECT_BINARY_DIR}/connect4.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${PROJECT_BINARY_DIR}/connect4.bash RENAME connect4
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The connect4 maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Play on any board, at one keyboard or through a pipe.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Needed only to build against the libraries.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libutf8proc-dev, pkg-config")
include(CPack)
