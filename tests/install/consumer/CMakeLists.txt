cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(CONNECT4_URL)
  include(FetchContent)
  FetchContent_Declare(connect4 GIT_REPOSITORY ${CONNECT4_URL} GIT_TAG ${CONNECT4_TAG})
  FetchContent_MakeAvailable(connect4)
else()
  find_package(connect4 REQUIRED)
endif()

add_library(scorer SHARED scorer.cpp)
target_link_libraries(scorer PRIVATE connect4::engine)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE connect4::core scorer)
