#include "support/any_setup.hpp"

namespace connect4::test {
namespace {

using Resume = ProgramTest;

TEST_F(Resume, EveryShellBringsBackTheSameGameAndSettings) {
  run("connect4 --moves 1212121 --json > won");
  EXPECT_TRUE(checkBriefly([&] {
    const AnySetup setup;
    write("labels", setup.labels);
    const std::string engine = anyOf(0, 1) == 0 ? "" : " --seed 7 --threads 1 --memory 8 --no-book";
    const std::string game = "connect4" + setup.flags + engine;
    const std::string script = anyOf(0, 1) == 0 ? "" : "new\n3\n";
    const std::string leaving = std::array{"", "quit", "load won", "new"}[anyOf(0, 3)];
    const std::string command = resumeCommandIn(run(game, script + leaving).out);
    RC_ASSERT(command.starts_with("connect4" + setup.settings + engine + " --"));

    write("pasted", command + " --json < /dev/null\n");
    const std::string document = run(game + " --json", script).out;
    RC_ASSERT(document.starts_with('{'));
    for (const std::string shell : {"sh", "bash", "zsh -f", "fish --no-config"}) {
      RC_ASSERT(run(shell + " pasted").out == document);
    }
  }));
}

}  // namespace
}  // namespace connect4::test
