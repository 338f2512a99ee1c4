if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${CONNECT4_WERROR}>:-Werror>)

if(CONNECT4_SANITIZE)
  add_compile_options(-fsanitize=${CONNECT4_SANITIZE} -fno-sanitize-recover=all -O1 -g1 -UNDEBUG
                      -D_GLIBCXX_ASSERTIONS)
  # Asio has fences, of which GCC's thread sanitizer warns at length.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
  add_link_options(-fsanitize=${CONNECT4_SANITIZE})
endif()
