#include <clocale>
#include <random>

#include "cloud/crs.h"
#include "tests/cloud/import_fixture.h"

namespace lucerna::tests {
namespace {

using Text = ImportFixture;

const Rows twoPoints{{-1.5, 2500.25, 3}, {4, 5.125, -6.75}};

TEST_F(Text, IsReadAsPeopleSaveIt) {
  for (const char* text : {
           "-1.5 2500.25 3\n4 5.125 -6.75\n",
           "  -1.5 \t 2500.25  3 \r\n\r\n4 5.125 -6.75",
           "-1.5\t2500.25\t3\r4\t5.125\t-6.75\r",
           "\xEF\xBB\xBF-1.5,2500.25,3\n+4, 5.125 ,-675e-2,\n,,\n",
           "-1,5;2500,25;3\n4;5,125;-6,75\n",
           "-1,5 2500,25 3\n4 5,125 -6,75\n",
           "-1,5;2.500,25;3\n4;5,125;\u22126,75\n",
           "\"X\",\"Y\",\"Z\"\n\"-1,5\",\"2 500,25\",\"3\"\n\"4\",\"5,125\",\"-6,75\"\n",
           "Trench 4 of 12, 2024\n\nx|y|z\nm|m|m\n-1.5|2500.25|3\nx|y|z\n4|5.125|-6.75\nTotal|2\n",
           "# made by a scanner 1 2 3\n//X Y Z\n2\n-1.5 2500.25 3\n# halfway\n4 5.125 -6.75\n",
           "Z (m);NORTHING [m];easting\n3;2500.25;-1.5\n-6.75;5.125;4\n",
           "P1,-1.5,2500.25,3,\"wall, north\"\nP2,4,5.125,-6.75,floor\n",
           "101,-1.5,2500.25,3\n102,4,5.125,-6.75\n",
       }) {
    EXPECT_EQ(rowsOf(*import(file("Kirche_ä點雲.CSV", text))), twoPoints) << text;
    EXPECT_EQ(counts.skipped, 0) << text;
  }
}

TEST_F(Text, IsReadAlikeInALocaleWithADecimalComma) {
  struct Commas : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new Commas});
  std::setlocale(LC_NUMERIC, "de_DE.UTF-8");  // As Qt does, where that locale is installed.
  const Rows rows = rowsOf(*import(file("a.xyz", "-1.5 2500.25 3\n4 5.125 -6.75\n")));
  std::locale::global(before);
  EXPECT_EQ(rows, twoPoints);
}

TEST_F(Text, FindsColourIntensityAndNormalsWithoutAHeader) {
  const auto read = [&](const char* text, const std::vector<std::string>& names) {
    return rowsOf(*import(file("a.txt", text)), names).front();
  };
  const Row colourAndIntensity{1, 2, 3, 2570, 5140, 65535, 0.5};
  EXPECT_EQ(read("1 2 3 0.5 10 20 255", {"rgb", "intensity"}), colourAndIntensity);
  EXPECT_EQ(read("1 2 3 10 20 255 0.5", {"rgb", "intensity"}), colourAndIntensity);
  EXPECT_EQ(read("1 2 3 -1035", {"intensity"}), (Row{1, 2, 3, -1035}));
  EXPECT_EQ(read("1 2 3 1.0 0.2 0.6", {"rgb"}), (Row{1, 2, 3, 65535, 13107, 39321}));
  EXPECT_EQ(read("1 2 3 0 0 -1 300 20 10", {"NormalZ", "rgb"}), (Row{1, 2, 3, -1, 300, 20, 10}));
}

TEST_F(Text, KeepsOtherColumnsUnderTheirNames) {
  const auto scan =
      import(file("a.csv", "Name,X,Y,Z,GPS Time,Class,depth\nA,1,2,3,123456789.125,2,-70000\n"));
  EXPECT_EQ(rowsOf(*scan, {"gps-time", "classification", "depth"}),
            (Rows{{1, 2, 3, 123456789.125, 2, -70000}}));
}

TEST_F(Text, TakesLongitudeAndLatitudeForDegrees) {
  const auto scan = import(file("a.csv", "lat,lon,alt\n41.85,12.51,30\n41.86,12.52,31\n"));
  EXPECT_EQ(rowsOf(*scan).front(), (Row{12.51, 41.85, 30}));
  EXPECT_TRUE(cloud::unitsAt(scan->info().crs, Vector::Zero()).angular);
}

TEST_F(Text, TakesItsCrsFromAPrjFile) {
  file("a.prj", cloud::crsAsWkt("EPSG:2994"));
  EXPECT_TRUE(cloud::sameCrs(import(file("a.xyz", "1 2 3"))->info().crs, "EPSG:2994"));
}

TEST_F(Text, SkipsAndCountsPointsWithoutCoordinates) {
  EXPECT_EQ(rowsOf(*import(
                file("a.csv", "nan,nan,nan\n-1.5,2500.25,3\n1,inf,2\n1,,3\n1.#QNAN,0,0\n4,5.125,-6.75\n"))),
            twoPoints);
  EXPECT_EQ(counts.skipped, 4);
}

TEST_F(Text, CountsAPointWhoseFirstCellIsAWordOrASpreadsheetsError) {
  for (const char* header : {"", "X,Y,Z\n", "#X,Y,Z\n"}) {
    for (const char* cell : {"n/a", "about 7", "#N/A", "#DIV/0!", "#NAME?"}) {
      const std::string text =
          fmt::format("{0}{1},8,9\n-1.5,2500.25,3\n{1},8,9\n#7,8,9\n4,5.125,-6.75\n", header, cell);
      EXPECT_EQ(rowsOf(*import(file("a.csv", text))), twoPoints) << text;
      EXPECT_EQ(counts.skipped, 2) << text;
    }
  }
}

TEST_F(Text, KeepsMillimetresFarFromTheOriginAndBesideAnOutlier) {
  const Rows rows = rowsOf(
      *import(file("a.xyz", "500000.001 4500000.001 1\n500000.002 4500000.002 1\n1500000 4500000 1\n")));
  EXPECT_EQ(rows, (Rows{{500000.001, 4500000.001, 1}, {500000.002, 4500000.002, 1}, {1500000, 4500000, 1}}));
}

TEST_F(Text, GivesEveryLineOnceAcrossBlocks) {
  std::mt19937_64 random(1);
  for (const char* ending : {"\n", "\r\n", "\r"}) {
    std::string text;
    Rows expected;
    for (int i = 0; text.size() < 9 << 20; ++i) {
      expected.push_back({static_cast<double>(i), static_cast<double>(random() % 1000), 0.5});
      text += fmt::format("{} {}{:{}}0.5{}", i, expected.back()[1], "", 1 + random() % 200, ending);
    }
    EXPECT_TRUE(rowsOf(*import(file("a.xyz", text))) == expected);
  }
}

TEST_F(Text, IsRefusedWhereItCouldBeMisread) {
  expectRefused(file("a.xyz", "1.5 2.5 3.5 10\n2.5 2.5 3.5 11,extra\n"), "line 2 has '11,extra'");
  expectRefused(file("a.xyz", "1 2 3 9\n4 5 6 9\n7 8"), "line 3 has 2 of 4 values. The file seems cut short");
  expectRefused(file("a.csv", "1.5,2.5,3.5\n4.5,5.5,6.5\n1,234.5,8.5,9.5\n"), "line 3 has 4 values");
  expectRefused(file("a.csv", "1.5;2.5;3.5\n4.5;5.5;6.5\n7.5;1,234;9.5\n"), "line 3 has '1,234'");
  expectRefused(file("a.csv", "x;y;z;i\n1,5;2,5;3,5;1.200\n4,5;5,5;6,5;1.300\n"), "line 2 has '1.200'");
  expectRefused(file("a.pts", "9000\n1 2 3\n4 5 6\n"), "declares 9000 points but ends after 2");
  expectRefused(file("a.xyz", "1 2 3\n1 2 3.4e38\n"), "coordinate of 3.4e+38");
  expectRefused(file("a.csv", "x,y\n1,2\n"), "needs the numbers x, y and z");
  expectRefused(file("a.csv", std::string("\xFF\xFE"
                                          "1\0 \0"
                                          "2\0 \0"
                                          "3\0",
                                          12)),
                "UTF-8");
  expectRefused(file("a.xyz", std::string(1 << 20, '7')), "not made of lines");
  expectRefused(file("a.xyz", "nan nan nan\n"), "no valid points");
  expectRefused(file("a.xyz", ""), "empty");
}

TEST_F(Text, PosesEachScanOfAPtxFile) {
  const std::string axes = "0 0 0\n1 0 0\n0 1 0\n0 0 1\n";
  const std::string turned =
      "1\n2\n" + axes + "0 1 0 0\n-1 0 0 0\n0 0 1 0\n10 20 30 1\n1 2 3 0.25\n0 0 0 0.5\n";
  const std::string plain = "1\n1\n" + axes + "1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1\n1 2 3 0.75 255 0 2\n";
  EXPECT_EQ(rowsOf(*import(file("a.ptx", turned + plain)), {"intensity", "rgb"}),
            (Rows{{1, 2, 3, 0.75, 65535, 0, 514}, {8, 21, 33, 0.25, 0, 0, 0}}));
  EXPECT_EQ(counts.skipped, 1);
  expectRefused(file("a.ptx", "999999\n999999" + plain.substr(3)), "declares 999998000001 points");
}

}  // namespace
}  // namespace lucerna::tests
