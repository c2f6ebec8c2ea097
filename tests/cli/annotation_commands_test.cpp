#include <nlohmann/json.hpp>

#include "tests/db/project_fixture.h"
#include "tests/support/program.h"

namespace lucerna::db {
namespace {

struct AnnotationCommands : ProjectTest {
  AnnotationCommands() { std::ignore = Project::create(folder); }

  static nlohmann::json run(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const tests::Outcome outcome = tests::runLucerna(std::move(arguments));
    EXPECT_EQ(outcome.status, 0) << outcome;
    return nlohmann::json::parse(outcome.out);
  }
};

TEST_F(AnnotationCommands, AnnotateTakesEveryPropertyAndAnnotationsListsIt) {
  std::ofstream(scratch / "notes.txt") << "Field notes";
  const auto saved = run({"annotate",
                          folder,
                          "--title",
                          "Lamp",
                          "--at",
                          "-1,2,3.5",
                          "--type",
                          "Find",
                          "--priority",
                          "3",
                          "--group",
                          "Pottery",
                          "--field",
                          "Formula=a=b",
                          "--field",
                          "Period=Roman, late",
                          "--draft",
                          "--colour",
                          "red",
                          "--author",
                          "Me",
                          "--attach",
                          scratch / "notes.txt",
                          "--link",
                          "example.org/lamp"});
  run({"annotate", folder, "--title", "Jug", "--at", "0,0,0", "--group", "Pottery"});
  EXPECT_EQ(Project::open(folder).groups().size(), 1U);

  nlohmann::json note = run({"annotations", folder})["annotations"][0];
  EXPECT_EQ(note["id"], saved["id"]);
  EXPECT_EQ(note["created"]["author"], "Me");
  EXPECT_GT(note["created"]["time"], "2025");
  for (const char* key : {"id", "created", "modified"}) note.erase(key);
  EXPECT_EQ(note,
            R"({"title": "Lamp", "text": "", "position": [-1, 2, 3.5], "visible": true, "has_region": false,
    "type": "Find", "priority": 3, "published": false, "colour": "#ff0000", "group": "Pottery",
    "fields": [{"name": "Formula", "value": "a=b"}, {"name": "Period", "value": "Roman, late"}],
    "attachments": [
      {"title": "notes", "description": "", "category": "", "name": "notes.txt", "media_type": "text/plain", "bytes": 11},
      {"title": "example.org/lamp", "description": "", "category": "", "url": "https://example.org/lamp", "media_type": "", "bytes": 0}]})"_json);
  run({"annotations", folder, "--save-attachments", scratch / "out"});
  EXPECT_EQ(textOf(scratch / "out/Lamp/notes.txt"), "Field notes");
}

TEST_F(AnnotationCommands, AnnotateSavesNothingIfAnythingIsWrong) {
  const auto with = [&](const std::string& option, const std::string& value) {
    return tests::runLucerna(
        {"annotate", folder, "--title", "Lamp", "--group", "G", "--at", "1,2,3", option, value});
  };
  EXPECT_EQ(tests::runLucerna({"annotate", folder, "--title", "Lamp"}).status, 2);
  EXPECT_EQ(with("--priority", "4").status, 2);
  EXPECT_EQ(with("--field", "Period").status, 2);
  EXPECT_EQ(with("--colour", "loud").status, 2);
  EXPECT_EQ(with("--link", "file:///a").status, 2);
  EXPECT_TRUE(with("--attach", scratch / "absent.pdf").failedSaying("absent.pdf"));
  EXPECT_TRUE(with("--attach", scratch.path()).failedSaying("is a folder"));
  EXPECT_THAT(titlesIn(folder), IsEmpty());
  EXPECT_THAT(Project::open(folder).groups(), IsEmpty());
}

TEST_F(AnnotationCommands, TheDemosNotesMoveToABareDemo) {
  const fs::path full = scratch / "full";
  const fs::path bare = scratch / "bare";
  const fs::path file = scratch / "notes.jsonld";
  run({"demo", full, "--points", "300000"});
  run({"demo", bare, "--points", "300000", "--bare"});
  EXPECT_THAT(titlesIn(bare), IsEmpty());
  const auto count = run({"annotations", full, "--export", file})["exported"];
  EXPECT_GT(count, 24);
  EXPECT_TRUE(tests::runLucerna({"annotations", full, "--export", file}).failedSaying("exists already"));
  EXPECT_EQ(run({"annotations", bare, "--import", file})["added"], count);
  EXPECT_EQ(run({"annotations", bare, "--import", file})["unchanged"], count);
  EXPECT_EQ(run({"annotations", bare}), run({"annotations", full}));
  const auto points = [&](const fs::path& project) {
    return run({"export", project, "--annotation", "Amphora F 12", "-o", scratch / "a.ply",
                "--overwrite"})["points"];
  };
  EXPECT_GT(points(bare), 100);
  EXPECT_EQ(points(bare), points(full));
  EXPECT_EQ(run({"annotations", bare, "--search", "charcoal", "--export", scratch / "hits.csv"})["exported"],
            2);
}

}  // namespace
}  // namespace lucerna::db
