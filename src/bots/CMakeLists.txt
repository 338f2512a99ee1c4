find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

connect4_add_library(bots bot.cpp command.cpp protocol.cpp)
target_link_libraries(connect4_bots PUBLIC connect4::engine connect4_system
                      PRIVATE connect4_core_internals fmt::fmt nlohmann_json::nlohmann_json)

# The adapter is compiled in as text, so the program finds it wherever it is installed.
file(READ kaggle_adapter.py adapter)
file(CONFIGURE OUTPUT generated/kaggle_adapter.inc CONTENT "R\"py(@adapter@)py\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kaggle_adapter.py)
target_include_directories(connect4_bots PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
