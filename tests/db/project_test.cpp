#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

TEST_F(ProjectTest, ACopyOpensWholeForAnotherUser) {
  Annotation note{.title = "SU 104'); drop table records; -- 點雲",
                  .text = "Two\nlines, \"quoted\" \\ $1 [[[{",
                  .position = {500000.123456789, 7691239.553, -1e-7},
                  .colour = {1, 2, 254, 128},
                  .visible = false};
  ProjectScan inside{.name = "crypt", .visible = false};
  inside.placement = Eigen::Translation3d(1, 2, 3) * Eigen::AngleAxisd(0.3, Vector::UnitZ());
  const Viewpoint home{{1, 2, 3}, {4, 5, 6.1}};
  {
    Project project = Project::create(folder);
    EXPECT_EQ(project.name(), "Grabung Süd");
    EXPECT_FALSE(project.home());
    inside.folder = freeScanFolder(project.folder(), inside.name);
    project.save(inside);
    project.save(ProjectScan{.name = "outside", .folder = scratch / "elsewhere"});
    project.setHome(home);
    note.region = project.storeRegion(someRegion(7));
    note = add(project, note);
  }
  copyFolder(folder, scratch / "stick");

  const tests::PrivateDatabase otherUser;
  Project copy = Project::open(scratch / "stick");
  EXPECT_THAT(copy.annotations(), ElementsAre(note));
  EXPECT_EQ(copy.region(*note.region), someRegion(7));
  EXPECT_EQ(copy.home(), home);
  const std::vector<ProjectScan> scans = copy.scans();
  ASSERT_EQ(scans.size(), 2U);
  EXPECT_EQ(scans[0].id, inside.id);
  EXPECT_EQ(scans[0].folder, scratch / "stick/scans/crypt");
  EXPECT_FALSE(scans[0].visible);
  EXPECT_EQ(scans[0].placement.matrix(), inside.placement.matrix());
  EXPECT_EQ(scans[1].folder, scratch / "elsewhere");
  copy.remove(inside.id);
  EXPECT_EQ(copy.scans().size(), 1U);
  EXPECT_EQ(textOf(scratch / "stick/project.json"), textOf(folder / "project.json"));
}

TEST_F(ProjectTest, RefusesWhatItCouldNotReadBack) {
  Project project = Project::create(folder);
  const auto saving = [&](const Annotation& annotation) {
    return [&project, annotation] { add(project, annotation); };
  };
  EXPECT_THAT(saving({.title = " "}), throwsSaying("title is blank"));
  EXPECT_THAT(saving({.title = std::string(1001, 'a')}), throwsSaying("longer than 1000"));
  EXPECT_THAT(saving({.title = "a", .text = std::string(250'001, 'a')}), throwsSaying("longer than 250000"));
  EXPECT_THAT(saving({.title = "S\xFC"
                               "d"}),
              throwsSaying("not UTF-8"));
  EXPECT_THAT(saving({.title = std::string("a\0b", 3)}), throwsSaying("NUL"));
  EXPECT_THAT(saving({.title = "a", .position = {0, NAN, 0}}), throwsSaying("not finite"));
  EXPECT_THAT(saving({.title = "a", .region = annotations::ContentHash::of({})}), throwsSaying("its region"));
  EXPECT_THAT(project.annotations(), IsEmpty());

  std::string longest;
  for (int word = 0; longest.size() < annotations::maxTextBytes - 10; ++word)
    longest += fmt::format("{:x} ", word);
  add(project, {.title = std::string(1000, 'a'), .text = longest});
  EXPECT_EQ(project.search("beef").size(), 1U);
}

TEST_F(ProjectTest, AnEditOfSeveralKindsIsSavedWholeOrNotAtAllAndCanBeUndone) {
  Project project = Project::create(folder);
  const annotations::Group group{.name = "Trench A", .visible = false};
  const annotations::Type type{.name = "lamp", .mesh = project.blobs()->store(bytesOf("triangles"))};
  const Annotation note{.title = "niche", .region = project.storeRegion(someRegion(1)), .group = group.id};
  const annotations::Changes edit{{{{}, type}}, {{{}, group}}, {{{}, note}}};

  annotations::Changes faulty = edit;
  faulty.annotations.push_back({{}, Annotation{.title = " "}});
  EXPECT_THAT([&] { project.apply(faulty); }, throwsSaying("blank"));
  EXPECT_THAT(project.groups(), IsEmpty());
  EXPECT_THAT(project.types(), IsEmpty());

  for (int repeat = 0; repeat < 2; ++repeat) project.apply(edit);
  EXPECT_THAT(project.groups(), ElementsAre(group));
  EXPECT_THAT(project.types(), ElementsAre(type));
  EXPECT_EQ(project.annotationTitled("niche").version, 1);

  project.apply(edit.reversed());
  project.flush();
  EXPECT_EQ(project.annotationCount() + project.groups().size() + project.types().size(), 0U);
  project.apply(edit);
  EXPECT_TRUE(eventually([&] { return fs::exists(folder / "blobs" / type.mesh->text()); }));
  EXPECT_EQ(project.region(*project.annotationTitled("niche").region), someRegion(1));
}

TEST_F(ProjectTest, NewsHasJustWhatChanged) {
  Project window = Project::create(folder);
  const Annotation kept = add(window, {.title = "kept"});
  const Annotation gone = add(window, {.title = "gone"});
  const Annotation back = add(window, {.title = "back"});
  add(Project::create(scratch / "unrelated"), {.title = "elsewhere"});
  EXPECT_THAT(window.news().annotations.changed, ElementsAre(kept, gone, back));
  EXPECT_TRUE(window.news().empty());

  Project command = Project::open(folder);
  command.apply({.annotations = {{gone, {}}, {back, {}}}});
  add(command, back);
  window.apply({.groups = {{{}, annotations::Group{.name = "ours"}}}});
  const News news = window.news();
  EXPECT_THAT(titlesOf(news.annotations.changed), ElementsAre("back"));
  EXPECT_THAT(news.annotations.removed, ElementsAre(gone.id));
  EXPECT_EQ(news.groups.changed.size(), 1U);
  EXPECT_FALSE(news.siteChanged);

  command.setHome({{1, 2, 3}, {4, 5, 6}});
  EXPECT_TRUE(nextNews(window).siteChanged);
}

TEST_F(ProjectTest, ARemovalThatAChangeBeatsIsPutRightByTheNews) {
  Project project = Project::create(folder);
  const Annotation first = add(project, {.title = "fresco"});
  project.apply(changing(first, &Annotation::text, "a dove"));
  (void)project.news();
  project.apply({.annotations = {{first, {}}}});
  EXPECT_THAT(project.news().annotations.changed, ElementsAre(testing::Field(&Annotation::text, "a dove")));
}

TEST_F(ProjectTest, AScanKeepsItsPathThoughThatBecomesALink) {
  Project project = Project::create(folder);
  ProjectScan scan{.name = "crypt", .folder = folder / "crypt"};
  project.save(scan);
  fs::create_directory(scratch / "big disk");
  fs::create_directory_symlink(scratch / "big disk", scan.folder);
  scan.visible = false;
  project.save(scan);
  EXPECT_EQ(project.scans().at(0).folder, scan.folder);
}

TEST_F(ProjectTest, FindsAnAnnotationByItsTitleOrId) {
  Project project = Project::create(folder);
  const Annotation twin = add(project, {.title = "Ölkrug"});
  EXPECT_EQ(project.annotationTitled("Ölkrug"), twin);
  add(project, {.title = "Ölkrug"});
  EXPECT_EQ(project.annotationTitled(twin.id.text()), twin);
  EXPECT_THAT([&] { (void)project.annotationTitled("Öl"); }, throwsSaying("no annotation titled 'Öl'"));
  EXPECT_THAT([&] { (void)project.annotationTitled("Ölkrug"); }, throwsSaying("2 annotations titled"));
}

}  // namespace
}  // namespace lucerna::db
