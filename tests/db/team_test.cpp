#include "tests/db/cable.h"
#include "tests/db/team_fixture.h"

namespace lucerna::db {
namespace {

TEST_F(TeamTest, AMoveTakesEverythingAndLeavesNoCredentialsInTheFolder) {
  Project ada = Project::create(folder);
  const auto blobs = ada.blobs();
  annotations::Attachment report = attached(ada, std::string(3 << 20, 'x'));
  report.words = blobs->store(bytesOf("Holzkohle"));
  const annotations::Group group{.name = "Trench A"};
  ada.apply({.groups = {{{}, group}}});
  const Annotation note =
      add(ada, {.title = "Ölkrug 點雲", .region = ada.storeRegion(someRegion(1)), .attachments = {report}});
  const Annotation removed = add(ada, {.title = "removed", .region = ada.storeRegion(someRegion(2))});
  discard(ada, "removed");

  ada.moveToServer(fmt::format("postgresql://ada@127.0.0.1:{}/dig", team.port()), progress);
  EXPECT_EQ(ada.server(), team.uri());
  EXPECT_TRUE(ada.news().reload);
  EXPECT_THAT(textOf(folder / "project.json"), Not(AnyOf(HasSubstr("secret"), HasSubstr("ada@"))));
  EXPECT_EQ(
      team.run(
          "select bool_and(ssl) from pg_stat_ssl join pg_stat_activity using (pid) where usename = 'ada'"),
      "t");
  {
    Project ben = colleague("ben");
    EXPECT_THAT(ben.search("OLK holz 雲"), ElementsAre(note));
    EXPECT_THAT(ben.groups(), ElementsAre(group));
    EXPECT_THROW((void)ben.region(*removed.region), Error);
    add(ada, removed);  // An undo from before the move.
    EXPECT_EQ(ben.region(*removed.region), someRegion(2));
    EXPECT_EQ(ben.blobs()->read(blobs->store(bytesOf("later"))), "later");
  }

  team.crash();
  EXPECT_THAT(Project::leaveServer(scratch / "ben"), testing::Optional(HasSubstr("Cannot reach")));
  Project offline = Project::open(scratch / "ben");
  EXPECT_FALSE(offline.server());
  EXPECT_THAT(titlesOf(offline.annotations()), ElementsAre(note.title, "removed"));
  EXPECT_EQ(offline.blobs()->read(*report.file).size(), report.bytes);
}

TEST_F(TeamTest, SimultaneousEditsMergeOrKeepBothVersionsAndBothPeopleAreTold) {
  Project ada = moved(team.uri());
  Project ben = colleague("ben");
  const Annotation base = ada.annotationTitled("fresco");
  ben.apply(changing(base, &Annotation::type, "painting"));
  ada.apply(changing(base, &Annotation::text, "a dove"));
  EXPECT_THAT(ada.news().conflicts, IsEmpty());
  EXPECT_EQ(ben.annotationTitled("fresco").type + ben.annotationTitled("fresco").text, "paintinga dove");

  ben.apply(changing(base, &Annotation::text, "a peacock"));
  EXPECT_THAT(ben.news().conflicts, ElementsAre("fresco"));
  const News news = nextNews(ada);
  EXPECT_THAT(news.conflicts, ElementsAre("fresco"));
  EXPECT_THAT(titlesOf(news.annotations.changed), ElementsAre("fresco", "fresco (other version)"));
  EXPECT_THAT(titlesOf(ada.search("peacock")), ElementsAre("fresco"));
  EXPECT_THAT(titlesOf(ada.search("dove")), ElementsAre("fresco (other version)"));

  const auto race = [&](Project& project, const std::string& name) {
    for (int number = 0; number < 20; ++number) {
      const Annotation seen = project.annotationTitled("fresco");
      std::vector<annotations::Field> fields = seen.fields;
      fields.push_back({name + std::to_string(number), "seen"});
      project.apply(changing(seen, &Annotation::fields, fields));
    }
  };
  {
    const std::jthread other([&] { race(ben, "ben"); });
    race(ada, "ada");
  }
  EXPECT_EQ(ada.annotationTitled("fresco").fields.size(), 40U);
  EXPECT_EQ(ada.annotationCount(), 2U);
}

TEST_F(TeamTest, ARoleThatMayOnlyReadFollowsTheOthers) {
  (void)moved(team.uri());
  team.run(R"(revoke pg_read_all_data, pg_write_all_data from ben, guest;
              grant usage on schema lucerna to ben, guest;
              grant select, insert, update, delete on all tables in schema lucerna to ben;
              grant select on all tables in schema lucerna to guest)");  // As docs/teams.md has it.
  Project ben = colleague("ben");
  Project guest = colleague("guest");
  EXPECT_FALSE(ben.isReadOnly());
  EXPECT_TRUE(guest.isReadOnly());
  EXPECT_THAT([&] { add(guest, {.title = "graffito"}); }, throwsSaying("read-only"));
  EXPECT_THAT([&] { (void)guest.storeRegion(someRegion(1)); }, throwsSaying("read-only"));

  const Annotation note = add(ben, {.title = "lamp", .region = ben.storeRegion(someRegion(1))});
  EXPECT_THAT(nextNews(guest).annotations.changed, ElementsAre(note));
  EXPECT_THAT(guest.search("lam"), ElementsAre(note));
  EXPECT_TRUE(eventually([&] { return fs::exists(scratch / "guest/blobs" / note.region->text()); }));
}

TEST_F(TeamTest, AnEditTakesEffectOnceWhereverTheConnectionDrops) {
  Cable cable(team.port());
  Project ada = moved(cable.uri());
  Project ben = colleague("ben");
  const int requests = cable.listenersRequests;
  for (int poll = 0; poll < 100; ++poll) EXPECT_TRUE(ada.news().empty());
  EXPECT_EQ(cable.listenersRequests, requests);

  cable.cut = Cable::Cut::BeforeCommit;
  ada.apply(changing(ada.annotationTitled("fresco"), &Annotation::text, "a dove"));
  EXPECT_EQ(cable.cut, Cable::Cut::Never);
  EXPECT_EQ(ben.annotationTitled("fresco").text, "a dove");

  // Merging it a second time would undo Ben's edit, and invent a conflict.
  cable.meanwhile = [&] {
    ben.apply(changing(ben.annotationTitled("fresco"), &Annotation::text, "a white hen"));
  };
  cable.cut = Cable::Cut::AfterCommit;
  ada.apply(changing(ada.annotationTitled("fresco"), &Annotation::text, "a hen"));
  const News news = ada.news();
  EXPECT_THAT(news.annotations.changed, ElementsAre(testing::Field(&Annotation::text, "a white hen")));
  EXPECT_THAT(news.conflicts, IsEmpty());
}

TEST_F(TeamTest, AServerThatIsAwayIsNamedAndWorkGoesOnWhenItIsBack) {
  Project ada = moved(team.uri());
  Project ben = colleague("ben");
  team.crash();
  const Annotation note{.title = "lamp"};
  EXPECT_THAT([&] { add(ada, note); },
              testing::ThrowsMessage<ConnectionLost>(HasSubstr(team.uri().substr(13))));
  EXPECT_THAT([&] { (void)Project::open(folder); }, throwsSaying("Cannot reach"));
  EXPECT_TRUE(ada.news().empty());
  EXPECT_TRUE(ada.connectionFailure());

  team.start();
  add(ben, {.title = "missed"});
  EXPECT_THAT(titlesOf(nextNews(ada).annotations.changed), ElementsAre("missed"));
  EXPECT_FALSE(ada.connectionFailure());
  add(ada, note);
  EXPECT_THAT(titlesOf(ben.annotations()), ElementsAre("fresco", "missed", "lamp"));
}

TEST_F(TeamTest, WorkDoneAfterLeavingIsMergedOnMovingBack) {
  Project ada = moved(team.uri());
  (void)colleague("ben");
  add(ada, {.title = "removed in the field"});
  EXPECT_EQ(Project::leaveServer(scratch / "ben"), std::nullopt);

  Project ben = Project::open(scratch / "ben");
  discard(ben, "removed in the field");
  add(ben, {.title = "from the field", .region = ben.storeRegion(someRegion(4))});
  ben.apply(changing(ben.annotationTitled("fresco"), &Annotation::text, "a peacock"));
  ada.apply(changing(ada.annotationTitled("fresco"), &Annotation::text, "a dove"));
  add(ada, {.title = "from the office"});
  (void)ada.news();

  ben.moveToServer(team.uri(), progress);
  EXPECT_THAT(ben.news().conflicts, ElementsAre("fresco"));
  EXPECT_THAT(nextNews(ada).conflicts, ElementsAre("fresco"));
  EXPECT_THAT(titlesOf(ada.annotations()),
              UnorderedElementsAre("fresco", "fresco (other version)", "from the field", "from the office"));
  EXPECT_EQ(ada.region(*ada.search("field").at(0).region), someRegion(4));
  EXPECT_EQ(ben.annotations(), ada.annotations());
}

TEST_F(TeamTest, AMoveThatFailsChangesNothing) {
  Project project = Project::create(folder);
  add(project, {.title = "fresco"});
  const auto moving = [&](const std::string& role) {
    return [&, role] { project.moveToServer(team.uri() + "?user=" + role, progress); };
  };
  EXPECT_THAT(moving("stranger"), throwsSaying("password"));
  EXPECT_THAT(moving("guest"), throwsSaying("administrator"));
  {
    const Project second = Project::open(folder);
    EXPECT_THAT(moving("ada"), throwsSaying("open in another window"));
  }
  progress.cancel();
  EXPECT_THROW(moving("ada")(), Cancelled);
  EXPECT_EQ(team.run("select count(*) from lucerna.copies"), "0");
  EXPECT_FALSE(Project::serverOf(folder));
  add(project, {.title = "still private"});
}

TEST_F(TeamTest, AServerThatIsNewerOrHasLostEditsIsRefusedAndNothingChanges) {
  add(moved(team.uri()), {.title = "lamp"});
  const std::string file = textOf(folder / "project.json");
  const auto opening = [&] { (void)Project::open(folder); };
  team.run("insert into lucerna.migrations values ('999_future.sql')");
  EXPECT_THAT(opening, throwsSaying("newer Lucerna"));
  EXPECT_EQ(team.run("delete from lucerna.migrations where name > '9' returning name"), "999_future.sql");
  team.run("update lucerna.copies set edits = 1; delete from lucerna.records where title = 'lamp'");
  EXPECT_THAT(opening, throwsSaying("has edits that"));
  team.run("delete from lucerna.copies");
  EXPECT_THAT(opening, throwsSaying("does not have the project"));
  EXPECT_EQ(textOf(folder / "project.json"), file);

  EXPECT_TRUE(Project::leaveServer(folder));
  EXPECT_THAT(titlesIn(folder), ElementsAre("fresco", "lamp"));
}

}  // namespace
}  // namespace lucerna::db
