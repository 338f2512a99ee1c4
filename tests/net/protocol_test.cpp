#include "net/protocol.hpp"

#include <gtest/gtest.h>

#include "net/invitation.hpp"
#include "support/refusal.hpp"

namespace connect4::net {
namespace {

using test::refuses;

TEST(Protocol, WritesWhatItReads) {
  for (
      const char* text : {
          R"({"type":"hello","protocol":1})",
          R"({"type":"hello","protocol":1,"name":"Zoë"})",
          R"({"type":"welcome","protocol":1,"seat":2,"token":"a","away":[3],"wins":[1,0,0],"draws":0})",
          R"({"type":"move","number":1,"column":4})",
          R"({"type":"presence","seat":2,"name":"Bo","present":false})",
          R"({"type":"want","change":"new","seat":1,"moves":7})",
          R"({"type":"rematch"})",
      }) {
    EXPECT_EQ(encode(decode(text)), text);
  }
}

TEST(Protocol, CountsFromOneOnlyInJson) {
  EXPECT_EQ(encode(Move{0, 3}), R"({"type":"move","number":1,"column":4})");
  EXPECT_EQ(std::get<Move>(decode(R"({"type":"move","number":1,"column":4.0})")).column, 3);
}

TEST(Protocol, IgnoresUnknownFields) {
  EXPECT_EQ(encode(decode(R"({"x":[[[{}]]],"moves":3,"type":"undone"})")),
            R"({"type":"undone","moves":3})");
}

TEST(Protocol, RefusesValuesOfAnotherKind) {
  for (const std::string column : {"4.5", "\"4\"", "-1", "4294967300", "true", "null", "[4]"}) {
    EXPECT_THAT([&] { decode(R"({"type":"move","number":1,"column":)" + column + "}"); },
                refuses("\"column\""));
  }
  EXPECT_THAT([] { decode(R"({"type":"refused","reason":"\u001b[2J"})"); }, refuses("\"reason\""));
  EXPECT_THAT([] { decode(R"({"type":"resign"})"); }, refuses("'resign'"));
  EXPECT_THAT([] { decode("[1]"); }, refuses("JSON object"));
}

TEST(Invitation, WritesWhatItReads) {
  for (const char* url : {"ws://127.0.0.1:4747/abc", "ws://[::1]:1/abc/def", "ws://a-b.lan:80/0"}) {
    EXPECT_EQ(Invitation::parse(url).url(), url);
  }
  EXPECT_EQ(Invitation::parse(" WS://localhost:4747/abc/ ").url(), "ws://localhost:4747/abc");
}

TEST(Invitation, AnOriginMustNameTheHostItself) {
  EXPECT_TRUE(isOwnOrigin("http://den.lan:4747", "DEN.lan:4747"));
  EXPECT_TRUE(isOwnOrigin("http://localhost/", "127.0.0.1:4747"));
  EXPECT_TRUE(isOwnOrigin("http://[::1]:4747", "[::1]:4747"));
  for (const char* origin : {"null", "", "https://example.org", "http://127.0.0.1.example.org"}) {
    EXPECT_FALSE(isOwnOrigin(origin, "127.0.0.1:4747")) << origin;
  }
}

TEST(Invitation, RefusesOtherText) {
  for (const char* url : {"", "localhost:1/a", "wss://localhost:1/a", "ws://localhost/a",
                          "ws://4/a", "ws://localhost:0/a", "ws://localhost:1/", "ws://a b:1/a",
                          "ws://localhost:1/a\r\n", "ws://localhost:1/a/b/c"}) {
    EXPECT_THAT([&] { Invitation::parse(url); }, refuses("not an invitation")) << url;
  }
}

}  // namespace
}  // namespace connect4::net
