#include "connect4/cli/application.hpp"

int main(int argc, char** argv) { return connect4::cli::run(argc, argv); }
