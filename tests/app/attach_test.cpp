#include "app/attach.h"

#include "app/demo/plain_pdf.h"
#include "app/demo_project.h"
#include "app/export_project.h"
#include "app/pdf.h"
#include "tests/app/exchange_fixture.h"

namespace lucerna::app {
namespace {

using Attaching = Exchanging;

TEST_F(Attaching, APdfIsFoundByItsWordsWhateverItsName) {
  const std::string pdf = plainPdf({{"One", {"Nothing"}}, {"Two", {"A layer of char-", "coal and ash"}}});
  const auto attachment = attachFile(*here.blobs(), written("report.dat", pdf), progress);
  EXPECT_TRUE(attachment.isPdf());
  here.apply({.annotations = {{{}, Annotation{.title = "SU 104", .attachments = {attachment}}}}});
  for (const char* word : {"charcoal", "layer", "ash"}) EXPECT_EQ(here.search(word).size(), 1U) << word;
  EXPECT_TRUE(here.search("mortar").empty());
}

TEST_F(Attaching, ADamagedOrLockedPdfIsKept) {
  std::string locked = plainPdf({{"Secret", {}}});
  const std::string key = "<" + std::string(64, '1') + ">";
  locked.insert(locked.find("/Root"), "/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O " +
                                          key + " /U " + key + " >> ");
  for (const auto& [bytes, cause] : {std::pair{locked, "password"}, {"%PDF-1.4\nrubbish", "damaged"}}) {
    const auto attachment = attachFile(*here.blobs(), written("a.pdf", bytes), progress);
    const std::string kept = here.blobs()->read(*attachment.file);
    EXPECT_EQ(kept, bytes);
    EXPECT_FALSE(attachment.words);
    EXPECT_THAT([&] { std::ignore = Pdf::ofBytes(kept); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
  }
}

TEST(Links, OnlyThoseToTheWebAreTaken) {
  EXPECT_EQ(attachLink(" example.org/finds ").source, "https://example.org/finds");
  for (const char* address :
       {"file:///etc/hostname", "javascript:x()", "/bin/sh", "smb://host/a", "http://", ""})
    EXPECT_THROW(std::ignore = attachLink(address), Error) << address;
}

TEST_F(Attaching, StrangersNamesStayInsideTheFolderAndReplaceNothing) {
  const auto file = attachFile(*here.blobs(), written("a", "bytes"), progress);
  Annotation note{.title = ".."};
  for (const std::string& name :
       std::vector<std::string>{"../../out", (scratch / "out").string(), "..", ".profile", "a.jpg", "a.jpg",
                                std::string(900, 'n') + ".pdf"})
    note.attachments.emplace_back(file).source = name;
  const std::vector<fs::path> saved = saveAttachments(*here.blobs(), {&note, 1}, scratch / "saved", progress);
  EXPECT_EQ(std::set(saved.begin(), saved.end()).size(), 7U);
  for (const fs::path& path : saved) {
    EXPECT_EQ(fs::canonical(path).parent_path().parent_path(), fs::canonical(scratch / "saved"));
    EXPECT_NE(path.filename().string().front(), '.');
    EXPECT_EQ(contents(path), "bytes");
    EXPECT_EQ(fs::status(path).permissions() & fs::perms::owner_exec, fs::perms::none);
  }
  EXPECT_EQ(saved.back().extension(), ".pdf");
}

TEST_F(Attaching, TheDemosNotesLieOnItsPointsForAnySeed) {
  for (const std::uint64_t seed : {1, 2}) {
    const fs::path folder = scratch / std::to_string(seed);
    makeDemoProject(folder, 400'000, seed, progress, DemoNotes::With);
    db::Project demo = db::Project::open(folder);
    std::set<std::string> types;
    std::size_t regions = 0;
    for (const Annotation& note : demo.annotations()) {
      types.insert(note.type);
      EXPECT_THAT(note.text, HasSubstr("Fictional"));
      if (!note.region) continue;
      ++regions;
      EXPECT_GT(exportSite(Site::open(demo), demo.region(*note.region), scratch / "a.ply", progress,
                           PendingPath::IfExists::Replace),
                3U)
          << note.title;
    }
    EXPECT_EQ(types.size(), 9U);
    EXPECT_GT(regions, 24U);
    EXPECT_EQ(demo.search("charcoal").size(), 2U);  // Only their PDF has the word.
  }
}

}  // namespace
}  // namespace lucerna::app
