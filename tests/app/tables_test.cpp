#include "app/exchange/csv_text.h"
#include "app/exchange/values.h"
#include "tests/app/exchange_fixture.h"

namespace lucerna::app {
namespace {

using Tables = Exchanging;

TEST(CsvText, WhatASpreadsheetWouldRunOrRewriteIsGuarded) {
  for (const std::string text : {"=1+1", "+49", "-3", "@SUM(A1)", " =cmd", "\tx", "007", "1/2", "1.50", "1E5",
                                 "SEPT2", "true", "123456789012345678", "'=x"})
    EXPECT_EQ(guarded(text), "'" + text);
  for (const std::string text : {"SU 104", "17", "0", "'tis", "a=b", "May", ""})
    EXPECT_EQ(guarded(text), text);
}

TEST(TableValues, TimesAreReadOrRefusedButNotGuessed) {
  for (const char* text : {"2026-03-14T09:30:00Z", "2026-03-14 09:30", "2026-03-14T11:30:00.25+02:00",
                           "14.03.2026 9:30", "3/14/2026 9:30 AM", "14/03/2026 09:30:00"})
    EXPECT_EQ(annotations::timeText(timeOf(text)), "2026-03-14T09:30:00Z") << text;
  for (const char* text : {"01/02/2026", "2026-02-30", "yesterday"})
    EXPECT_THROW(std::ignore = timeOf(text), Error) << text;
}

TEST_F(Tables, ASpreadsheetIsReadAsPeopleSaveIt) {
  const fs::path file =
      written("finds.CSV",
              "\xEF\xBB\xBF"
              "Finds, trench 2;;;;;;;\r\n;;;;;;;\r\n"
              "ID; Name ;EASTING;Northing;Z;Priority;Group;Height\r\n"
              "17;\"Lamp; \"\"Süd\"\"\";500.000,25;1,125;7;High;Pottery;4,5 cm\r\n;;;;;;;\r\n\r\n"
              "18;Nail;500001;2;;1;Pottery;\r\n");
  EXPECT_THAT(import(here, file).notices, ElementsAre(HasSubstr("middle height")));
  const std::vector<Annotation> notes = here.annotations();
  ASSERT_EQ(notes.size(), 2U);
  EXPECT_EQ(notes[0].title, "Lamp; \"Süd\"");
  EXPECT_EQ(notes[0].position, Vector(500'000.25, 1.125, 7));
  EXPECT_EQ(notes[0].priority, annotations::Priority::High);
  EXPECT_THAT(notes[0].fields, ElementsAre(Field{"id", "17"}, Field{"Height", "4,5 cm"}));
  EXPECT_EQ(here.groups().size(), 1U);
  EXPECT_EQ(notes[1].group, here.groups().front().id);
  EXPECT_EQ(import(here, file).unchanged, 2U);
}

TEST_F(Tables, RowsWithoutIdsUpdateUntilTheNoteIsEditedHere) {
  for (const std::string period : {"Roman", "Late Roman", "Gothic"}) {
    import(here, written("a.csv", "title,x,y,z,Period\nLamp,1,2,3," + period));
    EXPECT_THAT(here.annotations().at(0).fields, ElementsAre(Field{"Period", period}));
  }
  edit(here, [](Annotation& note) {
    note.title = "Oil lamp";
    note.modified = stampAt(1);
  });
  EXPECT_EQ(import(here, scratch / "a.csv").kept, 1U);
  EXPECT_EQ(here.annotations().size(), 1U);
}

TEST_F(Tables, TwoFilesThatBothCountFromOneDoNotCollide) {
  import(here, written("a.csv", "id,title,x,y,z\n1,Lamp,1,2,3\n"));
  EXPECT_EQ(import(here, written("b.csv", "id,title,x,y,z\n1,Nail,4,5,6\n2,Nail,4,5,6\n")).added, 2U);
}

TEST_F(Tables, ARowLeavesWhatItHasNoColumnFor) {
  const Annotation note{.title = "Lamp",
                        .text = "Bold",
                        .styles = {{0, 4, true}},
                        .fields = {{"Period", "Roman"}, {"Box", "3"}},
                        .attachments = {{.source = "https://example.org"}}};
  here.apply({.annotations = {{{}, note}}});
  import(here, written("a.csv", "id,text,Box\n" + note.id.text() + ",Bold and more,\n"));
  const Annotation after = here.annotations().at(0);
  EXPECT_EQ(after.text, "Bold and more");
  EXPECT_EQ(std::tie(after.title, after.styles, after.attachments),
            std::tie(note.title, note.styles, note.attachments));
  EXPECT_THAT(after.fields, ElementsAre(Field{"Period", "Roman"}));
}

TEST_F(Tables, OneBadRowStopsAllAndIsNamed) {
  const auto withRow = [&](const std::string& row) {
    return refusal(written("bad.csv", "title,x,y,z,priority\nGood,1,2,3,1\n\n" + row));
  };
  EXPECT_THAT(withRow("Bad,one,2,3,1"), HasSubstr("bad.csv': Row 4: 'one' is no number"));
  EXPECT_THAT(withRow("Bad,1,2,3,4"), HasSubstr("Row 4: '4' is no priority"));
  EXPECT_THAT(withRow("Bad,\"1,234\",2,3,1"), HasSubstr("Row 4: The comma in '1,234'"));
  EXPECT_THAT(withRow("Bad,1,5,2,5,3,1"), HasSubstr("Row 4: It has more cells"));
  EXPECT_THAT(withRow(",1,2,3,1"), HasSubstr("Row 4: An annotation's title is blank"));
  EXPECT_THAT(withRow("Total,,,,"), HasSubstr("Row 4: It has no position"));
  EXPECT_THAT(withRow("\"Cut off,1"), HasSubstr("Row 4: A quote is never closed"));
  EXPECT_THAT(withRow("S\xFC"
                      "d,1,2,3,1"),
              HasSubstr("CSV UTF-8"));
  EXPECT_THAT(refusal(written("bad.csv", "1,2,3\n")), HasSubstr("no row of headings"));
  EXPECT_THAT(refusal(written("bad.xlsx", "")), HasSubstr("ends in .jsonld"));
}

TEST_F(Tables, GeoJsonIsInLongitudeAndLatitude) {
  import(here, written("a.csv", "title,x,y,z\nOn the equator,500000,0,7\n"));
  Json map = Json::parse(contents(exported(here, "a.geojson")));
  Json& point = map["features"][0]["geometry"]["coordinates"];
  EXPECT_EQ(point, Json::array({15.0, 0.0, 7.0}));  // The middle of zone 33.

  point[1] = 0.001;  // Moved in a GIS, which leaves the properties.
  import(here, written("moved.geojson", map.dump()));
  EXPECT_NEAR(here.annotations().at(0).position.y(), 110.574 * 0.9996, 0.001);
}

TEST_F(Tables, GeoJsonFromElsewhereMayHaveShapesAndAnOldCrs) {
  import(
      here,
      written(
          "a.geojson",
          R"({"features": [{"type": "Feature", "properties": {"Name": "Trench", "type": "Feature", "Depth": 1.5},
      "geometry": {"type": "Polygon", "coordinates": [[[500000, 0], [500004, 0], [500004, 2], [500000, 0]]]}}],
      "type": "FeatureCollection", "crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32633"}}})"));
  const Annotation note = here.annotations().at(0);
  EXPECT_LT((note.position - Vector(500'002, 1, 7)).norm(), 0.01);
  EXPECT_EQ(note.type, "Feature");
  EXPECT_THAT(note.fields, ElementsAre(Field{"Depth", "1.5"}));
}

TEST_F(Tables, WithoutACrsFeaturesHaveNoGeometry) {
  db::Project local = project("local", "");
  import(local, written("a.csv", "title,x,y,z\nLamp,1,2,3\n"));
  const fs::path file = exported(local, "a.geojson");
  EXPECT_THAT(notices, ElementsAre(HasSubstr("no geometry")));
  EXPECT_TRUE(Json::parse(contents(file))["features"][0].at("geometry").is_null());
  import(here, file);
  EXPECT_EQ(here.annotations().at(0).position, Vector(1, 2, 3));
  EXPECT_THAT([&] { import(local, written("b.csv", "title,lon,lat\nLamp,15,0\n")); },
              testing::ThrowsMessage<Error>(HasSubstr("Row 2: Its place cannot be converted")));
}

}  // namespace
}  // namespace lucerna::app
