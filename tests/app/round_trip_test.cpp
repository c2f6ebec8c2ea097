#include <random>

#include "app/attach.h"
#include "tests/app/exchange_fixture.h"

namespace lucerna::app {
namespace {

/// Seeded annotations whose texts are made of what trips up CSV, JSON, HTML and spreadsheets.
class AwkwardNotes {
public:
  explicit AwkwardNotes(unsigned seed) : random_(seed) {}

  Annotation next() {
    Annotation note{.title = word() + "t",
                    .text = "Bold" + word(),
                    .position = Vector(500'000, 4'636'820, 0) + Vector(number(), number(), number()) / 7,
                    .colour = {byte(), byte(), byte(), coin() ? byte() : std::uint8_t{255}},
                    .visible = coin(),
                    .type = coin() ? word() : "",
                    .priority = static_cast<annotations::Priority>(1 + random_() % 3),
                    .published = coin(),
                    .created = stampAt(byte(), word()),
                    .modified = stampAt(300 + byte(), word())};
    for (const char* name : {"Period", "Period", "title", "X", "field:odd", "=1", "", "a,\"b\"", " name"}) {
      if (coin()) note.fields.push_back({name, word()});
    }
    return note;
  }

  std::string word() {
    constexpr std::array pieces{"=1+1", "'",          "\"",      ",",    ";",  "\n",  "\t",
                                " ",    "007",        "1/2",     "-3",   "@",  "ä點", "<b>&",
                                "\\",   "Annotation", "Feature", "TRUE", "🏺", "1E5", "id"};
    std::string text;
    for (auto count = 1 + random_() % 3; count > 0; --count) text += pieces.at(random_() % pieces.size());
    return text;
  }
  bool coin() { return random_() % 2 == 0; }

private:
  std::uint8_t byte() { return static_cast<std::uint8_t>(random_()); }
  double number() { return static_cast<double>(random_() % 1000); }

  std::mt19937 random_;
};

struct RoundTrip : Exchanging {
  /// Gives `here` 150 annotations in three groups.
  void fill(const std::function<void(Annotation&, AwkwardNotes&)>& enrich) {
    AwkwardNotes awkward(4);
    annotations::Changes changes;
    for (const char* name : {"=Graves", "Süd, \"2\"", "007"})
      changes.groups.push_back({{}, annotations::Group{.name = name, .colour = {1, 2, 3}}});
    for (std::size_t count = 0; count < 150; ++count) {
      Annotation note = awkward.next();
      if (awkward.coin()) note.group = changes.groups[count % 3].id();
      enrich(note, awkward);
      changes.annotations.push_back({{}, note});
    }
    here.apply(changes);
  }

  void expectNothingNew(const fs::path& file) {
    for (db::Project* project : {&here, &there}) {
      const Import again = import(*project, file);
      EXPECT_TRUE(again.changes.empty());
      EXPECT_EQ(again.unchanged, 150U);
    }
  }

  /// With what a table does not keep taken out: the ids of groups, and the order of fields.
  static std::vector<Annotation> flat(db::Project& project) {
    std::vector<Annotation> notes = notesOf(project);
    const auto groups = project.groups();
    for (Annotation& note : notes) {
      if (const auto group = std::exchange(note.group, {}))
        note.fields.push_back(
            {"its group", std::ranges::find(groups, *group, &annotations::Group::id)->name});
      std::ranges::stable_sort(note.fields, {}, &Field::name);
    }
    return notes;
  }

  static void expectEqual(const std::vector<Annotation>& some, const std::vector<Annotation>& others) {
    ASSERT_EQ(some.size(), others.size());
    for (std::size_t at = 0; at < some.size(); ++at) ASSERT_EQ(some[at], others[at]);
  }
};

TEST_F(RoundTrip, WebAnnotationsCarryEverythingToAnotherProjectOfTheSameScans) {
  const auto regionOn = [](db::Project& project, MortonCode cell) {
    return Selection{
        {{project.scans().front().id, {{500'000, 0, 7}, Vector::Constant(0.001)}, {Cell::at(cell, 1)}}}};
  };
  std::string large(7'000'001, 0);
  std::ranges::generate(large, [random = std::mt19937(1)]() mutable { return static_cast<char>(random()); });
  const std::array files{attachFile(*here.blobs(), written("large.bin", large), progress),
                         attachFile(*here.blobs(), written("empty", ""), progress)};
  const auto mesh = here.blobs()->store(std::as_bytes(std::span("triangles")));
  here.apply({.types = {{{}, annotations::Type{.name = "Find", .mesh = mesh}}}});
  MortonCode cell = 0;
  fill([&](Annotation& note, AwkwardNotes& awkward) {
    note.region = here.storeRegion(regionOn(here, cell++));
    note.keepsColour = awkward.coin();
    if (awkward.coin())
      note.styles = {{0, 4, true, awkward.coin(), annotations::TextSize::Small, "https://example.org/?a&b"}};
    if (awkward.coin()) note.attachments = {files[0], files[1], attachLink("example.org/ä")};
    if (!note.attachments.empty()) note.billboard = files[0].id;
  });
  const fs::path file = exported(here, "all.jsonld");
  EXPECT_EQ(import(there, file).added, 150U);

  std::vector<Annotation> arrived = notesOf(there);
  for (MortonCode at = 0; at < arrived.size(); ++at) {
    EXPECT_EQ(there.region(*arrived[at].region), regionOn(there, at));
    arrived[at].region = here.storeRegion(regionOn(here, at));
  }
  expectEqual(arrived, notesOf(here));
  EXPECT_EQ(there.groups(), here.groups());
  EXPECT_EQ(there.types(), here.types());
  EXPECT_TRUE(there.blobs()->read(*files[0].file) == large);
  EXPECT_EQ(there.blobs()->read(*files[1].file), "");
  EXPECT_EQ(there.blobs()->read(mesh).substr(0, 9), "triangles");
  expectNothingNew(file);
}

TEST_F(RoundTrip, CsvKeepsAllThatFitsATable) {
  fill([](Annotation&, AwkwardNotes&) {});
  const fs::path file = exported(here, "all.csv");
  import(there, file);
  expectEqual(flat(there), flat(here));
  expectNothingNew(file);
}

TEST_F(RoundTrip, GeoJsonKeepsAllThatFitsATable) {
  fill([](Annotation&, AwkwardNotes&) {});
  const fs::path file = exported(here, "all.geojson");
  import(there, file);
  expectEqual(flat(there), flat(here));
  expectNothingNew(file);
}

struct Merging : Exchanging, testing::WithParamInterface<std::string> {
  Merging() {
    here.apply({.annotations = {{{},
                                 Annotation{.title = "Lamp",
                                            .text = "Whole",
                                            .position = {500'000, 1, 7},
                                            .created = stampAt(0),
                                            .modified = stampAt(0)}}}});
    file = exported(here, "first" + GetParam());
  }
  static void write(db::Project& project, const std::string& text, int second) {
    edit(project, [&](Annotation& note) {
      note.text = text;
      note.modified = stampAt(second);
    });
  }
  std::vector<std::string> texts() {
    std::vector<std::string> all;
    for (const Annotation& note : here.annotations()) all.push_back(note.title + ": " + note.text);
    return all;
  }

  fs::path file;
};

TEST_P(Merging, AnOlderFileLeavesAnEditAlone) {
  write(here, "Broken", 5);
  const Import result = import(here, file);
  EXPECT_EQ(result.kept, 1U);
  EXPECT_THAT(result.notices, ElementsAre(HasSubstr("edited here since: 'Lamp'")));
  EXPECT_THAT(texts(), ElementsAre("Lamp: Broken"));
}

TEST_P(Merging, ANewerFileUpdates) {
  import(there, file);
  write(there, "Mended", 5);
  EXPECT_EQ(import(here, exported(there, "second" + GetParam())).updated, 1U);
  EXPECT_THAT(texts(), ElementsAre("Lamp: Mended"));
}

TEST_P(Merging, EditsOnBothSidesAreBothKeptOnce) {
  import(there, file);
  write(here, "Broken", 5);
  write(there, "Mended", 9);
  for (int time = 0; time < 2; ++time) import(here, exported(there, "second" + GetParam()));
  EXPECT_THAT(texts(), ElementsAre("Lamp: Mended", "Lamp (other version): Broken"));
}

TEST_P(Merging, AFileEditedByHandUpdatesAndTheOriginalDoesNotUndoThat) {
  EXPECT_EQ(import(here, replaced(file, "Whole", "Sooty")).updated, 1U);
  import(here, file);
  EXPECT_THAT(texts(), ElementsAre("Lamp: Sooty"));
}

INSTANTIATE_TEST_SUITE_P(Formats, Merging, testing::Values(".jsonld", ".csv", ".geojson"),
                         [](const auto& format) { return format.param.substr(1); });

}  // namespace
}  // namespace lucerna::app
