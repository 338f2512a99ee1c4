#include "connect4/core/rules.hpp"

#include <gtest/gtest.h>

#include <optional>

#include "connect4/core/errors.hpp"

namespace connect4 {
namespace {

using Setting = InvalidSetting::Setting;

std::optional<Setting> faultOf(Rules::Values values) {
  try {
    static_cast<void>(Rules{values});
    return std::nullopt;
  } catch (const InvalidSetting& error) {
    return error.setting();
  }
}

TEST(Rules, AcceptsItsLimits) {
  EXPECT_EQ(faultOf({.rows = 1000, .columns = 1000, .connect = 1000, .players = 99}), std::nullopt);
  EXPECT_EQ(faultOf({.rows = 1, .columns = 2, .connect = 2}), std::nullopt);
}

TEST(Rules, NamesTheSettingToChange) {
  EXPECT_EQ(faultOf({.rows = 0}), Setting::ROWS);
  EXPECT_EQ(faultOf({.columns = 1001}), Setting::COLUMNS);
  EXPECT_EQ(faultOf({.rows = 1, .columns = 1}), Setting::COLUMNS);
  EXPECT_EQ(faultOf({.connect = 1}), Setting::CONNECT);
  EXPECT_EQ(faultOf({.rows = 3, .columns = 3}), Setting::CONNECT);
  EXPECT_EQ(faultOf({.players = 1}), Setting::PLAYERS);
  EXPECT_EQ(faultOf({.players = 43}), Setting::PLAYERS);
}

}  // namespace
}  // namespace connect4
