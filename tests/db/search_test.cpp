#include <random>

#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

TEST_F(ProjectTest, SearchLooksEverywhereAndIgnoresCaseAndAccents) {
  Project project = Project::create(folder);
  annotations::Attachment report = attached(project, "%PDF");
  report.title = "Laboratory";
  report.description = "Radiocarbon";
  report.category = "Analyses";
  report.words = project.blobs()->store(bytesOf("The sample is of Quercus \xff robur."));
  add(project,
      {.title = "Café ÖLKRUG", .text = "100% it's clay, Straße, Łódź, Ærø, ΆΓΓΕΛΟΣ, ﬁbula, e\u0301tage"});
  add(project, {.title = "地下墓地の壁画", .text = "무덤벽화 สุสานโบราณ मंदिर"});
  add(project, {.title = "lamp",
                .type = "Ceramics",
                .fields = {{"Find number", "F-2026/17a"}},
                .attachments = {report}});

  const std::map<std::string, std::vector<std::string>> wordsByTitle{
      {"Café ÖLKRUG",
       {"cafe", "olk CAFÉ", "it's & !clay:*", "strasse", "lodz", "aero", "αγγελος", "fib", "étage", "100"}},
      {"地下墓地の壁画", {"墓地", "壁画", "画", "下墓地の", "벽화", "โบราณ", "मंदि"}},
      {"lamp",
       {"ceram", "F-2026/17", "f 2026 17a", "2026/1", "17", "labor", "radio", "analy", "file.bin",
        "lamp robur"}}};
  for (const auto& [title, queries] : wordsByTitle) {
    for (const std::string& words : queries)
      EXPECT_THAT(titlesOf(project.search(words)), ElementsAre(title)) << words;
  }
  for (const char* words :
       {"", "%", "cafe lamp", "afe", "墓壁", "F-2026/18", "'; drop table terms; --", "\xff"})
    EXPECT_THAT(project.search(words), IsEmpty()) << words;
}

TEST_F(ProjectTest, SearchRanksPhrasesThenTitlesThenTheRest) {
  Project project = Project::create(folder);
  annotations::Attachment report = attached(project, "%PDF");
  report.words = project.blobs()->store(bytesOf("charcoal"));
  add(project, {.title = "in a PDF", .attachments = {report}});
  add(project, {.title = "in the text", .text = "Charcoal"});
  add(project, {.title = "in a field", .fields = {{"Material", "charcoal"}}});
  add(project, {.title = "Charcoals"});
  add(project, {.title = "Charcoal"});
  EXPECT_THAT(titlesOf(project.search("charcoal")),
              ElementsAre("Charcoal", "Charcoals", "in a field", "in the text", "in a PDF"));

  add(project, {.title = "104 sherds", .text = "Sunday"});
  for (const char* title : {"104 suns", "SU 1040", "SU104", "SU 10"}) add(project, {.title = title});
  EXPECT_THAT(titlesOf(project.search("su 104")), ElementsAre("SU104", "SU 1040", "104 suns", "104 sherds"));
  EXPECT_THAT(project.searchIds("SU-104", 1), ElementsAre(project.annotationTitled("SU104").id));
  EXPECT_THAT(project.searchIds("su", 0), IsEmpty());
}

TEST_F(ProjectTest, APdfsWordsAreFoundForAsLongAsItIsAttached) {
  Project project = Project::create(folder);
  annotations::Attachment report = attached(project, "%PDF");
  report.words = project.blobs()->store(bytesOf("oak and elm"));
  const Annotation note = add(project, {.title = "oak beam", .attachments = {report}});
  project.apply(changing(note, &Annotation::title, "beam"));
  EXPECT_THAT(titlesOf(project.search("beam oak")), ElementsAre("beam"));
  project.apply(changing(note, &Annotation::attachments, {}));
  EXPECT_THAT(project.search("oak"), IsEmpty());
}

TEST_F(ProjectTest, SearchAgreesWithBruteForceThroughEditsAndInACopy) {
  std::mt19937 random(3);
  const auto someWords = [&](std::size_t count) {
    std::string words;
    for (std::size_t word = 0; word < count; ++word) {
      words += ' ';
      for (auto letters = 1 + random() % 3; letters > 0; --letters)
        words += static_cast<char>('a' + random() % 4);
    }
    return words;
  };
  const auto compare = [&](Project& project) {
    const std::vector<Annotation> all = project.annotations();
    for (int query = 0; query < 40; ++query) {
      const std::string first = someWords(1);
      const std::string second = query % 2 == 0 ? first : someWords(1);
      std::vector<AnnotationId> expected;
      for (const Annotation& note : all) {
        const std::string text = note.title + note.text;
        if (text.find(first) != std::string::npos && text.find(second) != std::string::npos)
          expected.push_back(note.id);
      }
      std::vector<AnnotationId> found = project.searchIds(first + second, all.size());
      EXPECT_THAT(project.searchIds(first + second, 5),
                  testing::ElementsAreArray(found.data(), std::min<std::size_t>(5, found.size())));
      std::ranges::sort(found);
      std::ranges::sort(expected);
      EXPECT_EQ(found, expected) << first << second;
    }
  };

  Project project = Project::create(folder);
  for (int round = 0; round < 3; ++round) {
    annotations::Changes changes;
    for (const Annotation& note : project.annotations()) {
      if (random() % 4 == 0) {
        changes.annotations.push_back({note, {}});
      } else if (random() % 2 == 0) {
        changes.annotations.push_back(changing(note, &Annotation::title, someWords(2)).annotations[0]);
      }
    }
    for (int added = 0; added < 300; ++added)
      changes.annotations.push_back({{}, Annotation{.title = someWords(2), .text = someWords(6)}});
    project.apply(changes);
    compare(project);

    project.flush();
    copyFolder(folder, scratch / "copy");
    Project copy = Project::open(scratch / "copy");
    compare(copy);
  }
}

}  // namespace
}  // namespace lucerna::db
