#include "app/attach.h"
#include "tests/app/exchange_fixture.h"
#include "tests/support/web_server.h"

namespace lucerna::app {
namespace {

using WebAnnotations = Exchanging;

TEST_F(WebAnnotations, TheModelsOwnTermsAreEnoughForAnotherTool) {
  const Annotation note{.title = "Lamp",
                        .text = "A <b>\nwhole one",
                        .position = {1, 2, 3.25},
                        .styles = {{6, 11, true}},
                        .type = "Find",
                        .fields = {{"Period", "Roman"}},
                        .created = stampAt(0),
                        .modified = stampAt(9)};
  here.apply({.annotations = {{{}, note}}});
  const Json collection = Json::parse(contents(exported(here, "a.jsonld")));
  EXPECT_EQ(collection["@context"][0], "http://www.w3.org/ns/anno.jsonld");
  EXPECT_EQ(collection["total"], 1);
  Json item = collection["first"]["items"][0];
  EXPECT_EQ(item["body"][0]["items"][0]["value"], "<p>A &lt;b&gt;<br><b>whole</b> one</p>");

  item.erase("lucerna");
  import(there, written("plain.json", item.dump()));
  Annotation arrived = notesOf(there).at(0);
  EXPECT_EQ(std::erase_if(arrived.fields, [](const Field& field) { return field.name == "Target"; }), 1U);
  EXPECT_EQ(arrived, note);
}

TEST_F(WebAnnotations, ThoseOfOtherToolsImportOnceAndNothingIsFetched) {
  const tests::WebServer server(scratch.path());
  const fs::path file =
      written("other.json", QString(R"({"@context": "URL/context", "type": "AnnotationCollection", "total": 9,
    "first": {"type": "AnnotationPage", "next": "URL/2", "items": [
      {"id": "URL/a1", "type": "Annotation", "creator": {"nickname": "pseudo"}, "created": "2015-01-28T12:00:00Z",
       "body": [{"type": "TextualBody", "format": "text/html",
                 "value": "<link rel=stylesheet href='URL/s'><p>Caf&eacute; <em>noir</em><img src='URL/i'></p><script>x()</script><p><a href='file:///x'>Next</a></p>"},
                {"type": "TextualBody", "purpose": "tagging", "value": "soot"}, "URL/photo.jpg"],
       "target": {"source": "URL/page", "selector": {"type": "TextQuoteSelector", "exact": "lamp"}}},
      {"type": "Annotation", "label": {"en": ["Spout"]}, "bodyValue": "Chipped",
       "target": {"source": "urn:x:scene", "selector": [{"type": "PointSelector", "x": 1, "y": 2, "z": 3}]}}]}})")
                                .replace("URL", server.url().c_str())
                                .toStdString());
  EXPECT_THAT(import(here, file).notices,
              ElementsAre(HasSubstr("2 of its collection's 9"), HasSubstr("middle of the scans")));
  const std::vector<Annotation> notes = here.annotations();
  ASSERT_EQ(notes.size(), 2U);
  EXPECT_EQ(notes[0].title, "Café noir");
  EXPECT_EQ(notes[0].text, "Café noir\nNext");
  EXPECT_THAT(notes[0].styles, ElementsAre(annotations::TextStyle{6, 10, false, true}));
  EXPECT_THAT(notes[0].fields, ElementsAre(Field{"Tag", "soot"}, Field{"Quote", "lamp"}));
  EXPECT_EQ(notes[0].attachments.at(1).source, server.url() + "/page");
  EXPECT_EQ(notes[0].created.author, "pseudo");
  EXPECT_EQ(notes[1].title, "Spout");
  EXPECT_EQ(notes[1].position, Vector(1, 2, 3));
  EXPECT_EQ(import(here, file).unchanged, 2U);
  EXPECT_EQ(server.connections(), 0);
}

TEST_F(WebAnnotations, ARegionWaitsForItsScanAndPositionsChangeTheirSystem) {
  const Selection region{{{here.scans().front().id, {}, {Cell::at(0, 1)}}}};
  here.apply(
      {.annotations = {
           {{},
            Annotation{.title = "Lamp", .position = {500'000, 0, 7}, .region = here.storeRegion(region)}}}});
  db::Project bare = db::Project::create(scratch / "bare");
  bare.fixWorld({.crs = "EPSG:4326"});
  const fs::path file = exported(here, "a.jsonld");
  EXPECT_THAT(import(bare, file).notices, ElementsAre(HasSubstr("add the scan 'here wall'")));
  EXPECT_LT((bare.annotations().at(0).position - Vector(15, 0, 7)).norm(), 1e-9);

  const db::ProjectScan scan{.name = "Late", .folder = here.scans().front().folder};
  bare.save(scan);
  import(bare, file);
  EXPECT_EQ(bare.region(*bare.annotations().at(0).region).parts.at(0).scan(), scan.id);
}

TEST_F(WebAnnotations, ADamagedFileChangesNothing) {
  const auto attachment = attachFile(*there.blobs(), written("a.txt", "abcdef"), progress);
  there.apply({.annotations = {{{}, Annotation{.title = "Good"}},
                               {{}, Annotation{.title = "Lamp", .attachments = {attachment}}}}});
  const fs::path file = exported(there, "a.jsonld");
  EXPECT_THAT(refusal(replaced(file, "YWJjZGVm", "YWJjZGVn")),
              HasSubstr("file of 'Lamp' is missing or damaged"));
  EXPECT_THAT(refusal(replaced(file, R"("title":"Lamp")", R"("title":"Lamp","priority":7)")),
              HasSubstr("Annotation 2: The priority"));
  EXPECT_THAT(refusal(replaced(file, R"("format":1)", R"("format":2)")), HasSubstr("newer version"));
  EXPECT_THAT(refusal(written("cut.jsonld", contents(file).substr(0, 900))),
              HasSubstr("parse error at line"));
  EXPECT_THAT(refusal(written("deep.jsonld", std::string(100'000, '['))), HasSubstr("nested"));
  EXPECT_THAT(refusal(written("other.json", "{}")), HasSubstr("no W3C Web Annotations"));
  EXPECT_THROW(std::ignore = here.blobs()->read(*attachment.file), Error);
}

}  // namespace
}  // namespace lucerna::app
