#include <random>

#include "db/private_server.h"
#include "db/project_draft.h"
#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

fs::path clusterOf(const tests::PrivateDatabase& database) {
  for (const auto& entry : fs::directory_iterator(database.folder() / "server")) {
    if (entry.is_directory()) return entry;
  }
  throw Error("There is no cluster.");
}

pid_t serverOf(const tests::PrivateDatabase& database) {
  return std::stoi(textOf(clusterOf(database) / "postmaster.pid"));
}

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
      for (int launch = 0; launch < 3; ++launch) Project::open(folder).save({.title = "note"});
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
  project.save({.title = "first"});
  for (const bool keeper : {false, true}) {
    const pid_t server = serverOf(database);
    ::kill(keeper ? parentOf(server) : server, SIGKILL);
    EXPECT_TRUE(eventually([&] { return project.annotationCount() > 0 && serverOf(database) != server; }));
    project.save({.title = keeper ? "third" : "second"});
  }
  EXPECT_THAT(titlesOf(project.annotations()), ElementsAre("first", "second", "third"));
}

TEST_F(ProjectTest, NoConfirmedEditIsLostToKillsAtRandomMoments) {
  (void)Project::create(folder);
  std::mt19937 random(5);
  const fs::path confirmed = scratch / "confirmed";
  std::ofstream(confirmed).flush();
  for (int round = 0; round < 6; ++round) {
    const auto before = fs::file_size(confirmed);
    const pid_t child = inChild([&] {
      Project project = Project::open(folder);
      std::ofstream log(confirmed, std::ios::app);
      for (MortonCode note = 0;; ++note) {
        const std::string title = fmt::format("{}-{}", round, note);
        project.save({.title = title, .region = project.storeRegion(someRegion(note % 8))});
        log << title << '\n' << std::flush;
      }
    });
    EXPECT_TRUE(eventually([&] { return fs::file_size(confirmed) > before; }));
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 300));
    if (round % 2 == 1) ::kill(serverOf(database), SIGKILL);
    ::kill(child, SIGKILL);
    EXPECT_EQ(statusOf(child), SIGKILL);
  }
  (void)Project::open(folder);

  const tests::PrivateDatabase otherUser;
  Project project = Project::open(folder);
  std::ifstream log(confirmed);
  for (std::string title; log >> title;) {
    EXPECT_EQ(project.region(*project.annotationTitled(title).region),
              someRegion(std::stoi(title.substr(2)) % 8));
  }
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
  Project::create(folder).save({.title = "kept"});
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
