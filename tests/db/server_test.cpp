#include "db/private_server.h"
#include "db/project_draft.h"
#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

pid_t parentOf(pid_t process) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  for (std::string word; status >> word;) {
    if (word == "PPid:" && status >> word) return std::stoi(word);
  }
  throw Error("Process {} is gone.", process);
}

TEST_F(ProjectTest, RacingLaunchesShareOneServerThatStopsAfterTheLast) {
  ProjectDraft(folder).commit({});
  std::vector<pid_t> children(12);
  for (pid_t& child : children) {
    child = inChild([&] {
      for (int launch = 0; launch < 3; ++launch) add(Project::open(folder), {.title = "note"});
    });
  }
  for (const pid_t child : children) EXPECT_EQ(statusOf(child), 0);
  EXPECT_TRUE(database.stops());
  EXPECT_FALSE(fs::exists(clusterOf(database) / "postmaster.pid"));

  const tests::PrivateDatabase otherUser;
  EXPECT_EQ(titlesIn(folder).size(), 36U);
}

TEST_F(ProjectTest, WorkGoesOnWhenTheServerOrItsKeeperIsKilled) {
  Project project = Project::create(folder);
  add(project, {.title = "first"});
  for (const bool keeper : {false, true}) {
    const pid_t server = serverOf(database);
    ::kill(keeper ? parentOf(server) : server, SIGKILL);
    EXPECT_TRUE(eventually([&] { return project.annotationCount() > 0 && serverOf(database) != server; }));
    add(project, {.title = keeper ? "third" : "second"});
  }
  EXPECT_THAT(titlesOf(project.annotations()), ElementsAre("first", "second", "third"));
}

TEST(PrivateServerTest, StartsBelowALongPathWhateverPgVariablesSay) {
  const tests::PrivateDatabase database(std::string(200, 'x') + " it's ä");
  const pid_t child = inChild([] {
    for (const char* name :
         {"PGHOST", "PGHOSTADDR", "PGPORT", "PGUSER", "PGDATABASE", "PGSERVICE", "PGOPTIONS", "PGSSLMODE",
          "PGTZ", "PGDATESTYLE", "PGCLIENTENCODING", "PGDATA", "PGREQUIREPEER"}) {
      ::setenv(name, "-nonsense", 1);
    }
    (void)PrivateServer().connect();
  });
  EXPECT_EQ(statusOf(child), 0);
  EXPECT_EQ(fs::status(database.folder()).permissions(), fs::perms::owner_all);
}

TEST_F(ProjectTest, ADamagedClusterIsReportedAndTheRemedyWorks) {
  add(Project::create(folder), {.title = "kept"});
  ASSERT_TRUE(database.stops());
  fs::remove(clusterOf(database) / "global/pg_control");
  EXPECT_THAT([&] { (void)Project::open(folder); }, throwsSaying("server.log"));
  EXPECT_THAT(textOf(database.folder() / "server.log"), HasSubstr("pg_control"));

  fs::remove_all(database.folder());
  EXPECT_THAT(titlesIn(folder), ElementsAre("kept"));
}

TEST_F(ProjectTest, ADatabaseFromANewerVersionIsRefused) {
  const PrivateServer server;
  server.connect().run("schema.note_applied", {std::string("999_future.sql")});
  EXPECT_THAT([&] { (void)server.connect(); }, throwsSaying("newer Lucerna"));
}

}  // namespace
}  // namespace lucerna::db
