find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Builds one test program from SOURCES, linked to LIBRARIES, and registers its tests.
function(connect4_add_tests name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main rapidcheck)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=4")
endfunction()

add_library(test_process STATIC support/process.cpp)
target_include_directories(test_process PRIVATE .)
target_compile_definitions(test_process PRIVATE PROGRAM_FOLDER="$<TARGET_FILE_DIR:connect4>")
add_dependencies(test_process connect4)

add_subdirectory(core)
add_subdirectory(engine)
add_subdirectory(play)
add_subdirectory(cli)
if(CONNECT4_NETWORK)
  add_subdirectory(net)
endif()
