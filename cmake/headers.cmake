# Lets `target`, and with PUBLIC or INTERFACE all that link it, include the headers of `folder` as
# "`prefix`/name.hpp". The include path holds one link to that folder and nothing else, so including
# a header of a target that is not linked fails the build.
function(connect4_expose_headers target scope prefix folder)
  set(path ${CMAKE_CURRENT_BINARY_DIR}/headers/${target}-${scope})
  cmake_path(GET prefix PARENT_PATH parent)
  file(MAKE_DIRECTORY ${path}/${parent})
  file(CREATE_LINK ${folder} ${path}/${prefix} SYMBOLIC)
  target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${path}>)
endfunction()

# Makes a library of the current folder, which is installed with its headers in include/connect4.
# `connect4_NAME_internals` has its private headers, for the tests, the tools and its neighbours.
function(connect4_add_installed_library name)
  set(target connect4_${name})
  add_library(${target} STATIC ${ARGN})
  add_library(connect4::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Lets calls be inlined although the library can be linked into a shared one.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  target_include_directories(${target} PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  connect4_expose_headers(${target} PUBLIC connect4/${name}
                          ${PROJECT_SOURCE_DIR}/include/connect4/${name})
  connect4_expose_headers(${target} PRIVATE ${name} ${CMAKE_CURRENT_SOURCE_DIR})

  add_library(${target}_internals INTERFACE)
  target_link_libraries(${target}_internals INTERFACE ${target})
  connect4_expose_headers(${target}_internals INTERFACE ${name} ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# Makes a library of the current folder, for the program alone.
function(connect4_add_library name)
  add_library(connect4_${name} STATIC ${ARGN})
  connect4_expose_headers(connect4_${name} PUBLIC ${name} ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()
