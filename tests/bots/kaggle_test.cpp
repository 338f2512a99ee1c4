#include "support/program_test.hpp"

namespace connect4::test {
namespace {

class Kaggle : public ProgramTest {
 protected:
  std::string movesAgainst(const std::string& agent, std::string_view input = "4 5") {
    write("agent.py", agent);
    const Outcome outcome = run("connect4 --json --bot kaggle:agent.py", input);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return movesIn(outcome.out);
  }
};

TEST_F(Kaggle, TheLastFunctionPlaysAndMayPrint) {
  EXPECT_EQ(movesAgainst(R"(
import os
print("loading")
def helper(): return 99
def act(observation, configuration):
    print("thinking"); os.write(1, b"5\n")
    assert observation.board == observation["board"] and observation.mark == 2
    assert (configuration.rows, configuration["inarow"], configuration.actTimeout) == (6, 4, 5)
    assert 59 < observation.remainingOverageTime <= 60
    return configuration.columns - observation.step
if __name__ == "__main__": raise SystemExit("not as a script")
)"),
            "4,7,5,5");
}

TEST_F(Kaggle, AnAgentMayTakeOneArgumentAndImportItsNeighbours) {
  run("mkdir 'my agent'; echo 'COLUMN = 2.0' > 'my agent/near.py'; echo 'raise' > json.py");
  write("my agent/main.py", "from near import COLUMN\ndef act(obs): return COLUMN\n");
  EXPECT_EQ(movesIn(run("connect4 --json --bot 'kaggle:my agent/main.py'", "4").out), "4,3");
}

TEST_F(Kaggle, EachGameGetsAFreshAgent) {
  EXPECT_EQ(movesAgainst("calls = []\ndef act(o, c):\n    calls.append(0)\n    return len(calls)\n",
                         "7 7\nnew\n7"),
            "2,7,3");
}

TEST_F(Kaggle, AFaultIsShownWithItsTraceback) {
  write("agent.py", "def act(o, c):\n    return 1 / 0\n");
  EXPECT_THAT(expectFailure("connect4 --bot kaggle:agent.py", "4", 1, "ZeroDivisionError").err,
              AllOf(HasSubstr("\"agent.py\", line 2"), Not(HasSubstr("<string>"))));
  write("agent.py", "def act(o, c): pass\n");
  expectFailure("connect4 --bot kaggle:agent.py", "4", 1, "answered 'None'");
}

TEST_F(Kaggle, WhatCannotBeLoadedIsAnErrorBeforeAnyGame) {
  for (const auto& [source, cause] : {std::pair{"def act(", "SyntaxError"},
                                      {"import nowhere", "No module named"},
                                      {"x = 1", "defines no function"}}) {
    write("agent.py", source);
    EXPECT_EQ(expectFailure("connect4 --bot kaggle:agent.py", "4", 2, cause).out, "");
    EXPECT_EQ(expectFailure("connect4 match easy kaggle:agent.py", "", 2, cause).out, "");
  }
  expectFailure("PATH=/none $(command -v connect4) --bot kaggle:agent.py", "", 2, "needs Python");
}

}  // namespace
}  // namespace connect4::test
