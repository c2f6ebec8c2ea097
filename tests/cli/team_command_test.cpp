#include <nlohmann/json.hpp>

#include "app/copy_project.h"
#include "tests/db/team_fixture.h"
#include "tests/support/made_scans.h"
#include "tests/support/program.h"
#include "tests/support/web_server.h"

namespace lucerna::db {
namespace {

using tests::runLucerna;

nlohmann::json teamReport(const fs::path& folder, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"team", folder, "--json"});
  const tests::Outcome outcome = runLucerna(std::move(options));
  if (outcome.status != 0) throw Error("{}", outcome.err);
  return nlohmann::json::parse(outcome.out);
}

TEST_F(TeamTest, AColleagueWithOnlyProjectJsonAgreesToHostsAndStreamsTheScan) {
  const Vector step = Vector::Constant(0.1);
  tests::makeScan(scratch / "www/floor", tests::squareOfPoints({0, 0, 0}, step, 50), step);
  copyFolder(scratch / "www/floor", scratch / "floor");
  const tests::WebServer web(scratch / "www");
  ASSERT_EQ(runLucerna({"new", folder, scratch / "floor"}).status, 0);
  EXPECT_TRUE(teamReport(folder)["server"].is_null());
  EXPECT_TRUE(runLucerna({"team", folder, "--url", web.url() + "/typo"}).failedSaying("404"));
  EXPECT_TRUE(
      runLucerna({"team", folder, "--move", "postgresql://ada:x@127.0.0.1/dig"}).failedSaying(".pgpass"));
  EXPECT_EQ(teamReport(folder, {"--move", team.uri(), "--url", web.url() + "/floor"})["server"], team.uri());

  fs::remove_all(scratch / "floor");
  const fs::path bens = scratch / "ben";
  copyFolder(folder, bens);
  const int connections = web.connections();
  const std::vector<std::string> annotating{"annotate", bens, "--title", "lamp", "--sphere", "2,2,0,0.5"};
  EXPECT_TRUE(runLucerna(annotating).failedSaying(team.uri()));
  EXPECT_EQ(teamReport(bens)["needs_consent"][0], team.uri());
  EXPECT_EQ(teamReport(bens, {"--role", "ben"})["needs_consent"][0], web.url());
  EXPECT_TRUE(runLucerna(annotating).failedSaying(web.url()));
  EXPECT_EQ(web.connections(), connections);

  EXPECT_EQ(teamReport(bens, {"--agree"})["scans"][0]["streamed"], true);
  EXPECT_EQ(runLucerna(annotating).status, 0);
  EXPECT_THAT(runLucerna({"export", bens, "-o", scratch / "all.ply", "--json"}).out, HasSubstr("2500"));
  EXPECT_THAT(titlesIn(folder), ElementsAre("lamp"));
  EXPECT_EQ(teamReport(bens, {"--role", "guest"})["read_only"], true);

  const nlohmann::json left = teamReport(bens, {"--leave"});
  EXPECT_TRUE(left["server"].is_null());
  EXPECT_EQ(left["has_latest"], true);
  EXPECT_THAT(titlesIn(bens), ElementsAre("lamp"));
}

TEST_F(TeamTest, SavingAsGivesAWholePrivateProjectOfItsOwn) {
  Project ada = moved(team.uri());
  const annotations::Group group{.name = "Trench A"};
  const annotations::Type type{.name = "lamp", .mesh = ada.blobs()->store(bytesOf("triangles"))};
  ada.apply({{{{}, type}}, {{{}, group}}, {}});
  const Annotation note = add(ada, {.title = "lamp", .attachments = {attached(ada, "photo")}});
  const Annotation removed =
      add(ada, {.title = "removed", .attachments = {attached(ada, "not for the copy")}});
  ada.flush();
  discard(ada, "removed");
  ada.flush();
  app::copyProject(folder, scratch / "copy", progress);

  Project copy = Project::open(scratch / "copy");
  EXPECT_FALSE(copy.server());
  EXPECT_THAT(copy.groups(), ElementsAre(group));
  EXPECT_THAT(copy.types(), ElementsAre(type));
  EXPECT_EQ(copy.blobs()->read(*type.mesh), "triangles");
  EXPECT_EQ(copy.blobs()->read(*note.attachments[0].file), "photo");
  EXPECT_THROW((void)copy.blobs()->read(*removed.attachments[0].file), Error);

  discard(copy, "fresco");
  copy.moveToServer(team.uri(), progress);
  EXPECT_THAT(titlesOf(ada.annotations()), ElementsAre("fresco", "lamp"));
}

}  // namespace
}  // namespace lucerna::db
