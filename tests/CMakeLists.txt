find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Builds one test program from SOURCES, linked to LIBRARIES, and registers its tests.
function(connect4_add_tests name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main rapidcheck)
  if(CONNECT4_SANITIZE)
    target_compile_definitions(${name} PRIVATE CONNECT4_SANITIZED)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=4")
endfunction()

add_library(test_process STATIC support/process.cpp)
target_include_directories(test_process PRIVATE .)
target_compile_definitions(test_process PRIVATE PROGRAM_FOLDER="$<TARGET_FILE_DIR:connect4>")
add_dependencies(test_process connect4)

add_subdirectory(core)
add_subdirectory(engine)
add_subdirectory(coach)
add_subdirectory(play)
add_subdirectory(cli)
add_subdirectory(bots)
if(CONNECT4_NETWORK)
  add_subdirectory(net)
endif()

# A header of a target that is not linked must not be found.
foreach(pair core:connect4/engine/engine engine:play/match play:net/host play:engine/deadline
             cli:net/host)
  string(REPLACE : ";" pair ${pair})
  list(POP_FRONT pair target header)
  add_test(NAME Layers.${target}CannotInclude/${header} COMMAND_EXPAND_LISTS
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -M -x c++ /dev/null -include ${header}.hpp
                   "-I$<JOIN:$<TARGET_PROPERTY:connect4_${target},INCLUDE_DIRECTORIES>,;-I>")
  set_tests_properties(Layers.${target}CannotInclude/${header} PROPERTIES
                       PASS_REGULAR_EXPRESSION "${header}.hpp(: No such file|' file not found)")
endforeach()
