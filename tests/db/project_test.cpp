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
    note = project.save(note);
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

TEST_F(ProjectTest, SavingARemovedAnnotationRestoresIt) {
  Project project = Project::create(folder);
  const Annotation first = project.save({.title = "niche", .region = project.storeRegion(someRegion(1))});
  EXPECT_EQ(first.version, 1);
  project.remove(first.id);
  project.flush();
  EXPECT_THAT(project.annotations(), IsEmpty());

  EXPECT_EQ(project.save(first).version, 2);
  Annotation renamed = first;
  renamed.title = "loculus";
  project.save(renamed);
  EXPECT_EQ(project.save(first).version, 4);  // As undoing does.
  EXPECT_THAT(titlesOf(project.annotations()), ElementsAre("niche"));
  EXPECT_TRUE(eventually([&] { return fs::exists(folder / "blobs" / first.region->text()); }));
  EXPECT_EQ(project.region(*project.annotationTitled("niche").region), someRegion(1));
}

TEST_F(ProjectTest, FindsAnnotationsByTitleAndByWords) {
  Project project = Project::create(folder);
  project.save({.title = "SU-104", .text = "Charcoal in the Café"});
  const Annotation twin = project.save({.title = "Ölkrug"});
  project.save({.title = "Ölkrug", .text = "100% it's clay"});

  EXPECT_THAT(titlesOf(project.search("cafe CHAR 104")), ElementsAre("SU-104"));
  EXPECT_EQ(project.search("olk").size(), 2U);
  EXPECT_EQ(project.search("it's & !clay:*").size(), 1U);
  EXPECT_THAT(project.search("charcoal clay"), IsEmpty());
  EXPECT_THAT(project.search("%"), IsEmpty());
  EXPECT_EQ(project.annotationTitled(twin.id.text()), twin);
  EXPECT_THAT([&] { (void)project.annotationTitled("SU"); }, throwsSaying("no annotation titled 'SU'"));
  EXPECT_THAT([&] { (void)project.annotationTitled("Ölkrug"); }, throwsSaying("2 annotations titled"));
}

TEST_F(ProjectTest, RefusesWhatItCouldNotReadBack) {
  Project project = Project::create(folder);
  const auto saving = [&](const Annotation& annotation) {
    return [&project, annotation] { project.save(annotation); };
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
  project.save({.title = std::string(1000, 'a'), .text = longest});
  EXPECT_EQ(project.search("beef").size(), 1U);
}

TEST_F(ProjectTest, HearsOfOtherEditsAndLosesNeitherOfTwo) {
  Project window = Project::create(folder);
  Annotation ours = window.save({.title = "fresco"});
  Project unrelated = Project::create(scratch / "unrelated");
  unrelated.save({.title = "elsewhere"});
  EXPECT_EQ(window.news().annotations.changed.size(), 1U);
  EXPECT_TRUE(window.news().empty());

  Project command = Project::open(folder);
  Annotation theirs = command.annotationTitled("fresco");
  theirs.text = "a peacock";
  command.save(theirs);
  EXPECT_TRUE(eventually([&] { return !window.news().empty(); }));
  EXPECT_TRUE(window.news().empty());

  ours.text = "a dove";
  window.save(ours);
  EXPECT_EQ(command.annotationTitled("fresco").text, "a dove");
  EXPECT_EQ(command.annotationTitled("fresco (other version)").text, "a peacock");
}

}  // namespace
}  // namespace lucerna::db
