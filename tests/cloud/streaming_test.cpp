#include <gmock/gmock.h>

#include "cloud/scan.h"
#include "core/error.h"
#include "core/web_address.h"
#include "tests/support/made_scans.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/web_server.h"

namespace lucerna::cloud {
namespace {

using Fault = tests::WebServer::Fault;

auto failsSaying(const std::string& words) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

struct StreamingTest : testing::Test {
  tests::ScratchFolder scratch;
  Vector step = Vector::Constant(0.01);
  Scan local{tests::makeScan(scratch / "crypt", tests::squareOfPoints({0, 0, 0}, step, 400), step)};
  tests::WebServer server{scratch.path()};
  WebAddress address = WebAddress::parse(server.url() + "/crypt");

  void expectSameNodes(const Scan& streamed) const {
    for (NodeIndex node = 0; node < local.nodes().size(); ++node)
      EXPECT_TRUE(streamed.read(node) == local.read(node)) << node;
  }
};

TEST_F(StreamingTest, FetchesOnlyTheNodesThatAreReadOverFewConnections) {
  const Scan streamed(address);
  ASSERT_GT(local.nodes().size(), 4U);
  EXPECT_EQ(streamed.info().points, local.info().points);
  EXPECT_LT(server.bytesSent(), std::filesystem::file_size(scratch / "crypt/octree.bin") / 50);
  {
    const std::jthread other([&] { expectSameNodes(streamed); });
    expectSameNodes(streamed);
  }
  EXPECT_LE(server.connections(), 2);
}

TEST_F(StreamingTest, RepeatsAnAnswerThatWasCutOff) {
  server.fault = Fault::CutsEverySecondAnswer;
  expectSameNodes(Scan(address));
}

TEST_F(StreamingTest, NamesWhatIsWrongWithAServer) {
  const Scan streamed(address);
  EXPECT_THAT([&] { Scan(WebAddress::parse(server.url() + "/absent")); }, failsSaying("status 404"));
  server.fault = Fault::IgnoresRanges;
  EXPECT_THAT([&] { Scan{address}; }, failsSaying("does not answer range requests"));
  server.fault = Fault::SendsWrongRange;
  EXPECT_THAT([&] { expectSameNodes(streamed); }, failsSaying("another range"));

  const tests::WebServer elsewhere(scratch.path());
  server.redirectTarget = elsewhere.url();
  server.fault = Fault::Redirects;
  EXPECT_THAT([&] { Scan{address}; }, failsSaying("redirects"));
  EXPECT_EQ(elsewhere.connections(), 0);

  server.fault = Fault::None;
  std::filesystem::resize_file(scratch / "crypt/octree.bin", 100 << 20);
  EXPECT_THAT([&] { expectSameNodes(streamed); }, failsSaying("changed on the server"));
}

TEST(WebAddressTest, TakesOnlyPlainWebFolders) {
  const WebAddress address = WebAddress::parse("https://scans.example:8443/Grabung Süd");
  EXPECT_EQ(address.origin(), "https://scans.example:8443");
  EXPECT_EQ(address.text(), "https://scans.example:8443/Grabung%20S%C3%BCd/");
  EXPECT_EQ(WebAddress::parse(address.text()), address);
  for (const char* text :
       {"file:///scans", "ftp://x.example/", "x.example/crypt", "http:///crypt", "https://a:b@x.example/",
        "https://good.example\\@x.example/", "https://x.example/a?key=1", "https://x%2eexample/"}) {
    EXPECT_THROW((void)WebAddress::parse(text), Error) << text;
  }
}

}  // namespace
}  // namespace lucerna::cloud
