cmake_minimum_required(VERSION 3.22)
project(connect4 VERSION 0.1.0 DESCRIPTION "Connect Four for the terminal" LANGUAGES CXX)

option(CONNECT4_TESTS "Build the tests" OFF)
option(CONNECT4_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${CONNECT4_WERROR}>:-Werror>)
include_directories(src)

add_subdirectory(src/core)

if(CONNECT4_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
