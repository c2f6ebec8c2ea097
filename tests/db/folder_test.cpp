#include <sys/prctl.h>

#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

void setText(Project& project, const std::string& title, const std::string& text) {
  project.apply(changing(project.annotationTitled(title), &Annotation::text, text));
}

TEST_F(ProjectTest, TwoCopiesAreIndependentAndMergeWhenOneIsCopiedBack) {
  {
    Project project = Project::create(folder);
    for (const char* title : {"both", "here", "there", "removed there", "removed here", "disputed"}) {
      add(project, {.title = title});
    }
  }
  const fs::path stick = scratch / "stick";
  copyFolder(folder, stick);
  {
    Project here = Project::open(folder);
    Project there = Project::open(stick);
    for (const char* title : {"both", "here", "disputed"}) setText(here, title, "ours");
    for (const char* title : {"both", "there"}) setText(there, title, "theirs");
    discard(here, "removed here");
    for (const char* title : {"removed there", "disputed"}) discard(there, title);
    add(here, {.title = "new here", .region = here.storeRegion(someRegion(1))});
    add(there, {.title = "new there", .region = there.storeRegion(someRegion(2))});
  }
  EXPECT_THAT(titlesIn(folder),
              ElementsAre("both", "here", "there", "removed there", "disputed", "new here"));
  EXPECT_THAT(titlesIn(stick), ElementsAre("both", "here", "there", "removed here", "new there"));

  fs::remove_all(folder);
  copyFolder(stick, folder);
  const auto all = UnorderedElementsAre("both", "both (other version)", "here", "there", "disputed",
                                        "new here", "new there");
  EXPECT_THAT(Project::open(folder).news().conflicts, ElementsAre("both"));
  EXPECT_THAT(titlesIn(folder), all);

  copyFolder(folder, stick);
  Project project = Project::open(stick);
  EXPECT_THAT(titlesOf(project.annotations()), all);
  EXPECT_THAT(titlesOf(project.search("ours")), UnorderedElementsAre("both", "here", "disputed"));
  EXPECT_THAT(titlesOf(project.search("theirs")), UnorderedElementsAre("both (other version)", "there"));
  EXPECT_EQ(project.region(*project.annotationTitled("new here").region), someRegion(1));
}

TEST_F(ProjectTest, ARestoredBackupOpensAsItWasPlusEditsThatNoFolderGot) {
  const Annotation mistake = add(Project::create(folder), {.title = "removed by mistake"});
  copyFolder(folder, scratch / "backup");
  Project::open(folder).apply({.annotations = {{mistake, {}}}});
  add(Project::open(folder), {.title = "later"});
  editAndDie(folder, [](Project& project) { add(project, {.title = "unsaved"}); });

  copyFolder(scratch / "backup", folder);
  EXPECT_THAT(titlesIn(folder), UnorderedElementsAre("removed by mistake", "unsaved"));
  replaceIn(folder / "project.json", "removed by mistake", "changed by hand");
  EXPECT_THAT(titlesIn(folder), UnorderedElementsAre("changed by hand", "unsaved"));
}

TEST_F(ProjectTest, AnEditOutlivesAKillAndAMove) {
  (void)Project::create(folder);
  editAndDie(folder, [](Project& project) {
    add(project, {.title = "kept", .region = project.storeRegion(someRegion(3))});
  });
  copyFolder(folder, scratch / "copy");
  EXPECT_THAT(titlesIn(scratch / "copy"), IsEmpty());

  fs::rename(folder, scratch / "moved");
  EXPECT_THAT(Project::create(folder).annotations(), IsEmpty());
  EXPECT_THAT(titlesIn(scratch / "moved"), ElementsAre("kept"));

  const tests::PrivateDatabase otherUser;
  Project project = Project::open(scratch / "moved");
  EXPECT_EQ(project.region(*project.annotationTitled("kept").region), someRegion(3));
}

TEST_F(ProjectTest, AFolderMovedWhileOpenIsReportedAndGetsItsEditsLater) {
  {
    Project project = Project::create(folder);
    fs::rename(folder, scratch / "moved");
    add(project, {.title = "kept"});
    EXPECT_THAT([&] { project.flush(); }, throwsSaying("no project.json"));
    EXPECT_THAT(project.folderFailure(), testing::Optional(HasSubstr(folder.string())));
  }
  EXPECT_FALSE(fs::exists(folder));
  EXPECT_THAT(titlesIn(scratch / "moved"), ElementsAre("kept"));
}

TEST_F(ProjectTest, ANewerOrDamagedFileIsRefusedAndLeftAlone) {
  {
    Project project = Project::create(folder);
    add(project, {.title = "note", .region = project.storeRegion(someRegion(1))});
  }
  const fs::path file = folder / "project.json";
  const std::string good = textOf(file);
  const std::vector<std::array<std::string, 3>> faults{
      {"\"format\": 2", "\"format\": 3", "newer Lucerna"},
      {"\"annotations\"", "\"notes\"", "damaged"},
      {R"("region":")", R"("region":"../../)", "not a SHA-256"},
      {"\"version\":1", "\"version\":-1", "whole number"},
      {"\"title\"", "\"colour\": \"#zz\", \"title\"", "not a colour"},
      {"\"note\"", std::string(100'000, '[') + std::string(100'000, ']'), "too deep"},
      {good.substr(good.size() / 2), "", "damaged"}};
  for (const auto& [from, to, words] : faults) {
    replaceIn(file, from, to);
    const std::string bad = textOf(file);
    EXPECT_THAT([&] { (void)Project::open(folder); }, AllOf(throwsSaying(words), throwsSaying(file)));
    EXPECT_EQ(textOf(file), bad);
    std::ofstream(file) << good;
  }
  EXPECT_THAT(titlesIn(folder), ElementsAre("note"));

  Project open = Project::open(folder);
  replaceIn(file, faults[0][0], faults[0][1]);
  add(open, {.title = "meanwhile"});
  EXPECT_THAT([&] { open.flush(); }, throwsSaying("newer Lucerna"));
  EXPECT_THAT(textOf(file), Not(HasSubstr("meanwhile")));
}

TEST_F(ProjectTest, ADamagedBlobIsNamed) {
  Project original = Project::create(folder);
  const auto hash = original.storeRegion(someRegion(1));
  add(original, {.title = "note", .region = hash});
  original.flush();
  copyFolder(folder, scratch / "copy");
  replaceIn(scratch / "copy/blobs" / hash.text(), "LSEL", "lsel");
  EXPECT_THAT([&] { (void)Project::open(scratch / "copy").region(hash); }, throwsSaying(hash.text()));
}

TEST_F(ProjectTest, NothingIsWrittenOutsideTheFolder) {
  Project project = Project::create(folder);
  const fs::path outside = scratch / "outside";
  fs::create_directory(outside);
  fs::create_directories(folder / "scans/______up");
  EXPECT_EQ(freeScanFolder(folder, "../../up"), folder / "scans/______up-2");
  fs::remove_all(folder / "scans");
  for (const char* name : {"scans", "blobs"}) fs::create_directory_symlink(outside, folder / name);

  EXPECT_THAT([&] { (void)freeScanFolder(folder, "crypt"); }, throwsSaying("is a link"));
  add(project, {.title = "note", .region = project.storeRegion(someRegion(1))});
  EXPECT_THAT([&] { project.flush(); }, throwsSaying("is a link"));
  EXPECT_TRUE(fs::is_empty(outside));

  fs::rename(folder / "project.json", outside / "file");
  fs::create_symlink(outside / "file", folder / "project.json");
  fs::remove(folder / "blobs");
  EXPECT_THAT([&] { project.flush(); }, throwsSaying("is a link"));
  EXPECT_THAT(textOf(outside / "file"), Not(HasSubstr("note")));
}

TEST_F(ProjectTest, AChangeByHandThatKeepsTheSizeIsNoticed) {
  add(Project::create(folder), {.title = "note 0"});
  for (int number = 1; number < 6; ++number) {
    replaceIn(folder / "project.json", fmt::format("note {}", number - 1), fmt::format("note {}", number));
    EXPECT_THAT(titlesIn(folder), ElementsAre(fmt::format("note {}", number)));
  }
}

TEST_F(ProjectTest, AFolderOpensWholeAfterAnUpgradeOfPostgreSql) {
  Annotation note{.title = "kept"};
  {
    Project project = Project::create(folder);
    note.attachments = {attached(project, "a photo")};
    note = add(project, note);
  }
  ASSERT_TRUE(database.stops());
  // To the programs that are installed, the cluster is now one of an older major version.
  fs::rename(clusterOf(database), database.folder() / "server/cluster-9");
  Project project = Project::open(folder);
  EXPECT_THAT(project.search("kep"), ElementsAre(note));
  EXPECT_EQ(project.blobs()->read(*note.attachments[0].file), "a photo");
}

TEST_F(ProjectTest, AReadOnlyFolderOpensWholeAndIsLeftAlone) {
  Annotation note{.title = "on a stick"};
  {
    Project project = Project::create(folder);
    note.region = project.storeRegion(someRegion(1));
    note = add(project, note);
  }
  const std::string before = textOf(folder / "project.json");
  const auto writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  fs::permissions(folder, writing, fs::perm_options::remove);
  const pid_t child = inChild([&] {
    constexpr int nobody = 65534;  // Root may write anywhere.
    if (::geteuid() == 0 && (::setgid(nobody) != 0 || ::setuid(nobody) != 0))
      throw Error("Cannot leave root.");
    ::prctl(PR_SET_DUMPABLE, 1);  // Or /proc/self stays root's.
    const tests::PrivateDatabase otherUser;
    Project project = Project::open(folder);
    EXPECT_TRUE(project.isReadOnly());
    EXPECT_THAT(project.search("stick"), ElementsAre(note));
    EXPECT_EQ(project.region(*note.region), someRegion(1));
    EXPECT_THAT([&] { add(project, {.title = "more"}); }, throwsSaying("read-only"));
    EXPECT_THAT([&] { (void)project.storeRegion(someRegion(2)); }, throwsSaying("read-only"));
    project.flush();
  });
  EXPECT_EQ(statusOf(child), 0);
  EXPECT_EQ(textOf(folder / "project.json"), before);
  fs::permissions(folder, fs::perms::owner_write, fs::perm_options::add);
}

TEST_F(ProjectTest, FormatOneStillOpens) {
  fs::create_directory(folder);
  std::ofstream(folder / "project.json") << R"({
    "format": 1, "id": "11111111-1111-4111-8111-111111111111",
    "revision": {"22222222-2222-4222-8222-222222222222": 2},
    "worlds": [], "types": [], "groups": [],
    "scans": [{"id": "33333333-3333-4333-8333-333333333333", "version": 1,
               "edit": ["22222222-2222-4222-8222-222222222222", 1], "name": "crypt", "folder": "scans/crypt",
               "visible": true, "placement": [1, 0, 0, 7, 0, 1, 0, 8, 0, 0, 1, 9]}],
    "views": [{"id": "00000000-0000-0000-0000-000000000000", "version": 1,
               "edit": ["22222222-2222-4222-8222-222222222222", 1], "eye": [1, 2, 3], "target": [4, 5, 6]}],
    "annotations": [{"id": "44444444-4444-4444-8444-444444444444", "version": 3,
                     "edit": ["22222222-2222-4222-8222-222222222222", 2], "title": "SU 104", "text": "Burnt",
                     "position": [1.5, 2, 3], "colour": "#102030ff", "visible": false, "region": null}],
    "waypoints": [{"id": "55555555-5555-4555-8555-555555555555", "version": 1,
                   "edit": ["22222222-2222-4222-8222-222222222222", 2], "position": [1, 2, 0],
                   "links": ["44444444-4444-4444-8444-444444444444"]}],
    "tours": [{"id": "66666666-6666-4666-8666-666666666666", "version": 1,
               "edit": ["22222222-2222-4222-8222-222222222222", 2], "title": "Crypt",
               "stops": [{"id": "77777777-7777-4777-8777-777777777777", "title": "Door", "text": "Mind it",
                          "eye": [1, 2, 3], "target": [4, 5, 6], "hidden_groups": [],
                          "annotation": "44444444-4444-4444-8444-444444444444"}]}]})";
  Project project = Project::open(folder);
  EXPECT_EQ(project.scans().at(0).placement.translation(), Vector(7, 8, 9));
  EXPECT_EQ(project.home(), (Viewpoint{{1, 2, 3}, {4, 5, 6}}));
  const auto id = AnnotationId::parse("44444444-4444-4444-8444-444444444444");
  EXPECT_THAT(project.annotations(), ElementsAre(Annotation{.id = id,
                                                            .title = "SU 104",
                                                            .text = "Burnt",
                                                            .position = {1.5, 2, 3},
                                                            .colour = {16, 32, 48},
                                                            .visible = false,
                                                            .version = 3}));
  const annotations::Waypoint waypoint = project.waypoints().at(0);
  EXPECT_EQ(waypoint, (annotations::Waypoint{waypoint.id, {1, 2, 0}, {{id.uuid}}}));
  const annotations::Stop stop = project.tours().at(0).stops.at(0);
  EXPECT_EQ(stop, (annotations::Stop{stop.id, "Door", "Mind it", {1, 2, 3}, {4, 5, 6}, id, {}}));
}

}  // namespace
}  // namespace lucerna::db
