#include <QImage>
#include <QRegularExpression>
#include <random>

#include "app/attach.h"
#include "app/drawing/layout.h"
#include "app/pdf.h"
#include "render/plan/finished_picture.h"
#include "tests/db/project_fixture.h"
#include "tests/support/made_scans.h"
#include "tests/support/report.h"

namespace lucerna::db {
namespace {

using tests::reportOf;
using tests::runLucerna;

bool isRed(const QColor& colour) {
  return colour.alpha() > 0 && colour.red() > std::max(colour.green(), colour.blue()) + 30;
}

QRect redPartOf(const QImage& image) {
  QRect part;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (isRed(image.pixelColor(x, y))) part |= QRect(x, y, 1, 1);
    }
  }
  return part;
}

struct DrawingCommands : ProjectTest {
  /// A red vault along y, 2 m long: half a pipe of radius 1 m about `at`, with points a centimetre apart.
  [[nodiscard]] fs::path vault(const char* name, const Vector& at,
                               const Vector& unitsPerMetre = Vector::Ones(),
                               const std::string& crs = {}) const {
    std::vector<Vector> points = tests::squareOfPoints({0, -1, 0}, Vector::Constant(0.01), 315);
    std::erase_if(points, [](const Vector& point) { return point.y() > 1.001; });
    for (Vector& point : points)
      point = at + Vector(std::cos(point.x()), point.y(), std::sin(point.x())).cwiseProduct(unitsPerMetre);
    return tests::makeScan(scratch / name, points, unitsPerMetre / 100, crs, [&](const Vector& point) {
      return point.y() > at.y() ? Colour{250, 0, 0} : Colour{240, 0, 0};
    });
  }
  [[nodiscard]] static QString textOf(const fs::path& file) {
    return QString::fromStdString(File(file, File::Mode::Read).text());
  }

  const Vector utm{691'000, 4'500'000, 30};
  const std::string across = "690998,4500000,691002,4500000";
  const fs::path pdf = scratch / "out.pdf";
  const fs::path png = scratch / "out.png";
  Progress progress;
};

TEST_F(DrawingCommands, EachPixelHoldsTheNearestOfAllKeptPoints) {
  std::mt19937 random(8);
  std::uniform_real_distribution<double> within(-1, 1);
  std::vector<Vector> points(150'000);
  for (Vector& point : points)
    point =
        utm + (Vector(within(random), within(random), within(random)) * 1000).array().round().matrix() / 1000;
  app::drawing::Subject subject{
      .site = app::Site::ofScan(tests::makeScan(scratch / "cube", points, Vector::Constant(0.01)))};
  subject.clipping.planes.push_back({utm, Vector(1, 2, 3.1).normalized()});
  const app::drawing::SectionLine line{utm.head<2>() - Eigen::Vector2d(0.7, 0.33),
                                       utm.head<2>() + Eigen::Vector2d(0.9, 0.41)};
  const app::drawing::Layout layout(subject, {line, 0.3, 0.2}, progress);
  for (const int side : {23, 700}) {
    const render::PlanFrame frame =
        layout.frame(layout.extent.center() + Eigen::Vector2d(0.01234, 0.04321), 1.3719 / side, {side, side});
    Eigen::ArrayXXd nearest = Eigen::ArrayXXd::Constant(side, side, 9);
    for (const Vector& point : points) {
      const Vector place = frame.sceneToDrawing * point;
      const Eigen::Array2i pixel = frame.toPixel(place.head<2>()).array().floor().cast<int>();
      if (frame.kept.contains(point) && (pixel >= 0 && pixel < side).all())
        nearest(pixel.x(), pixel.y()) = std::min(nearest(pixel.x(), pixel.y()), place.z());
    }
    ASSERT_GT((nearest < 9).count(), 200);
    const render::NearestPoints drawn(frame, subject.site.placed(), {}, progress);
    const Eigen::ArrayXXd found =
        Eigen::ArrayXXd::NullaryExpr(side, side, [&](Eigen::Index x, Eigen::Index y) {
          const auto cell = drawn.row(static_cast<int>(y))[x];
          return cell == 0 ? 9 : frame.nearMetres + drawn.depthMetres(cell);
        });
    EXPECT_EQ(((found - nearest).abs() > 1e-5).count(), 0);
  }
}

TEST_F(DrawingCommands, ASectionReadsOnlyTheNodesThatItCuts) {
  const Vector step = Vector::Constant(0.01);
  const app::drawing::Subject subject{
      .site = app::Site::ofScan(
          tests::makeScan(scratch / "floor", tests::squareOfPoints({0, 0, 0}, step, 1000), step))};
  const cloud::Scan& scan = *subject.site.scans[0].placed.scan;
  std::size_t cut = 0;
  for (cloud::NodeIndex node = 0; node < scan.nodes().size(); ++node) {
    if (scan.nodes()[node].points > 0 && scan.bounds(node).min().y() <= 3.325 &&
        scan.bounds(node).max().y() >= 3.275)
      ++cut;
  }
  const app::drawing::Layout layout(subject, {app::drawing::SectionLine{{-1, 3.3}, {11, 3.3}}}, progress);
  EXPECT_EQ(render::NearestPoints(layout.frame({6, 0}, 0.1, {120, 10}), subject.site.placed(), {}, progress)
                .nodesRead(),
            cut);
  EXPECT_LT(cut, scan.nodes().size() / 4);
}

TEST_F(DrawingCommands, APlanPassesOverOnlyTheNodesThatAreWhollyHidden) {
  const Vector step = Vector::Constant(0.01);
  std::vector<Vector> points = tests::squareOfPoints({0, 0, 5}, step, 600);
  std::erase_if(points, [](const Vector& point) { return (point - Vector(2, 2, 5)).norm() < 0.1; });
  std::ranges::copy(tests::squareOfPoints({0, 0, 0}, step, 600), std::back_inserter(points));
  const app::drawing::Subject subject{.site =
                                          app::Site::ofScan(tests::makeScan(scratch / "hall", points, step))};
  const app::drawing::Layout layout(subject, {}, progress);
  const render::NearestPoints drawn(layout.frame({3, 3}, 0.05, {120, 120}), subject.site.placed(), {},
                                    progress);
  EXPECT_NEAR(drawn.depthMetres(drawn.row(80)[40]), 5, 0.01);
  EXPECT_LT(drawn.nodesRead(), subject.site.scans[0].placed.scan->nodes().size() * 3 / 4);
}

TEST_F(DrawingCommands, GapsCloseOverWhatIsBehindButHolesStay) {
  const Vector step = Vector::Constant(0.01);
  std::vector<Vector> points = tests::squareOfPoints({0, 0, 1}, step, 101);
  std::erase_if(points, [](const Vector& point) { return (point - Vector(0.5, 0.5, 1)).norm() < 0.1; });
  std::ranges::copy(tests::squareOfPoints({0.005, 0.005, 0}, step, 100), std::back_inserter(points));
  const fs::path scan = tests::makeScan(scratch / "floors", points, step, {}, [](const Vector& at) {
    return at.z() > 0.5 ? Colour{250, 0, 0} : Colour{0, 0, 250};
  });
  reportOf({"render", scan, "-o", png, "--pixel-size", "0.002"});
  const QImage image(png.c_str());
  int others = 0;
  for (int y = 5; y < 190; ++y) {
    for (int x = 5; x < 495; ++x) others += isRed(image.pixelColor(x, y)) ? 0 : 1;
  }
  EXPECT_EQ(others, 0);
  EXPECT_GT(image.pixelColor(250, 250).blue(), 200);
  EXPECT_EQ(image.pixelColor(250, 250).red(), 0);
}

TEST_F(DrawingCommands, ARakingLightBringsOutAGroove) {
  const Vector step = Vector::Constant(0.002);
  std::vector<Vector> points = tests::squareOfPoints({0, 0, 0}, step, 301);
  for (Vector& point : points) point.z() = 0.3 * std::min(std::abs(point.x() - 0.3) - 0.02, 0.0);
  const app::drawing::Subject subject{
      .site = app::Site::ofScan(tests::makeScan(scratch / "slab", points, step, {}, [](const Vector& at) {
        return at.y() > 0.1 ? Colour{150, 150, 150} : Colour{};
      }))};
  const render::NearestPoints drawn(
      app::drawing::Layout(subject, {}, progress).frame({0.3, 0.3}, 0.001, {600, 600}), subject.site.placed(),
      {}, progress);
  const QImage lit = finishedPicture(drawn, RakingLight{.bearingRadians = -std::numbers::pi / 2}, progress);
  EXPECT_GT(lit.pixelColor(310, 300).red(), lit.pixelColor(290, 300).red() + 80);
}

TEST_F(DrawingCommands, OneToTwentyOnA3MeasuresRightInMetresFeetAndDegrees) {
  // At 60° north, a degree is 55,800 m of longitude and 111,412 m of latitude.
  for (const fs::path& scan :
       {vault("metres", utm),
        vault("feet", {1'300'000, 980'000, 300}, Vector::Constant(1 / 0.3048), "EPSG:2992"),
        vault("degrees", {10, 60, 0}, {1 / 55'800.0, 1 / 111'412.0, 1}, "EPSG:4326")}) {
    EXPECT_EQ(reportOf({"render", scan, "-o", pdf, "--scale", "20", "--paper", "A3"})["sheets"], 1);
    const QRect red = redPartOf(app::Pdf::ofFile(pdf).picture(0, 420 * 5));
    EXPECT_NEAR(red.width() / 5.0, 100, 0.5) << scan;
    EXPECT_NEAR(red.height() / 5.0, 100, 0.5) << scan;
    EXPECT_TRUE(app::Pdf::ofFile(pdf).text(0).contains("1:20"));
  }
}

TEST_F(DrawingCommands, ASectionsOutlineAndWorldFileFollowTheSurface) {
  const fs::path scan = vault("vault", utm);
  EXPECT_EQ(
      reportOf({"render", scan, "-o", scratch / "cut.dxf", "--section", across, "--scale", "20"})["outlines"],
      1);
  int corners = 0;
  for (const auto& match : QRegularExpression(R"(VERTEX.*?\n\s*10\s+(\S+)\s+20\s+(\S+))",
                                              QRegularExpression::DotMatchesEverythingOption)
                               .globalMatch(textOf(scratch / "cut.dxf"))) {
    EXPECT_NEAR(std::hypot(match.captured(1).toDouble() - 2, match.captured(2).toDouble() - 30), 1, 0.006);
    ++corners;
  }
  EXPECT_GT(corners, 15);

  reportOf({"render", scan, "-o", scratch / "cut.svg", "--section", across, "--scale", "20"});
  EXPECT_NEAR(
      QRegularExpression(R"(width="([\d.]+)mm)").match(textOf(scratch / "cut.svg")).captured(1).toDouble(),
      110, 0.3);

  reportOf({"render", scan, "-o", png, "--section", across, "--pixel-size", "0.01"});
  const QStringList world = textOf(scratch / "out.pgw").split('\n');
  EXPECT_NEAR(world[4].toDouble(), 1, 0.011);
  EXPECT_NEAR(world[5].toDouble(), 31, 0.011);
  EXPECT_EQ(reportOf({"render", scan, "-o", scratch / "level.svg", "--cut-height", "30.3", "--thickness",
                      "0.02"})["outlines"],
            2);
}

TEST_F(DrawingCommands, ANamedViewClipsAndLabelsStayText) {
  reportOf({"new", folder, vault("vault", utm)});
  {
    Project project = Project::open(folder);
    project.apply({.views = {{{},
                              annotations::NamedView{.name = "West",
                                                     .clipping = {.planes = {{utm, Vector::UnitX()}}}}}}});
    add(project, {.title = "<b>kept</b>", .position = utm + Vector(-0.6, 0, 0.8)});
    add(project, {.title = "clipped", .position = utm + Vector(0.6, 0, 0.8)});
  }
  EXPECT_NEAR(reportOf({"render", folder, "-o", png, "--named-view", "West", "--pixel-size", "0.01"})["width"]
                  .get<int>(),
              101, 1);
  reportOf({"render", folder, "-o", pdf, "--named-view", "West"});
  EXPECT_TRUE(app::Pdf::ofFile(pdf).text(0).contains("<b>kept</b>"));
  EXPECT_FALSE(app::Pdf::ofFile(pdf).text(0).contains("clipped"));
}

TEST_F(DrawingCommands, WhatDoesNotFitTakesSeveralSheetsOrIsRefused) {
  const fs::path scan = vault("vault", utm);
  EXPECT_TRUE(runLucerna({"render", scan, "-o", pdf, "--scale", "0.5", "--paper", "A4"})
                  .failedSaying("At 1:20 it fits"));
  EXPECT_TRUE(runLucerna({"render", scan, "-o", pdf, "--section", "0,0,1,1"}).failedSaying("No point"));
  EXPECT_TRUE(runLucerna({"render", scan, "-o", pdf, "--section", "1,1,1,1"}).failedSaying("no length"));
  EXPECT_TRUE(runLucerna({"render", scan, "-o", scratch / "plan.dxf"}).failedSaying("Only a cut"));
  EXPECT_FALSE(fs::exists(pdf));
  reportOf({"render", scan, "-o", pdf, "--scale", "10", "--paper", "A4"});
  EXPECT_EQ(app::Pdf::ofFile(pdf).pageCount(), 2);
}

TEST_F(DrawingCommands, AReportHasAllOfAGroupAsText) {
  reportOf({"new", folder, vault("vault", utm)});
  {
    Project project = Project::open(folder);
    QImage photo(300, 200, QImage::Format_RGB32);
    photo.fill(Qt::green);
    ASSERT_TRUE(photo.save(png.c_str()));
    const annotations::Group group{.name = "Vaults"};
    Annotation note{.title = "<i>Apex</i>",
                    .text = "Süd <img src=x>",
                    .position = utm + Vector::UnitZ(),
                    .styles = {{0, 4, true}},
                    .group = group.id,
                    .fields = {{"Period", "Severan"}},
                    .attachments = {app::attachFile(*project.blobs(), png, progress)}};
    for (int line = 1; line <= 90; ++line) note.text += fmt::format("\nline {}", line);
    project.apply({.groups = {{{}, group}}, .annotations = {{{}, note}}});
    project.apply({.measurements = {{{},
                                     annotations::Measurement{.name = "Span",
                                                              .measure = annotations::Measure::Distance,
                                                              .points = {utm, utm + Vector(3, 4, 0)},
                                                              .annotation = note.id}}}});
    add(project, {.title = "Outsider", .position = utm});
  }
  const int pages = reportOf({"report", folder, "-o", pdf, "--group", "Vaults"})["pages"];
  const app::Pdf read = app::Pdf::ofFile(pdf);
  ASSERT_EQ(read.pageCount(), pages);
  std::string text;
  for (int page = 0; page < pages; ++page) text += read.text(page).simplified().toStdString() + ' ';
  for (const char* words :
       {"1. <i>Apex</i>", "Süd <img src=x>", "Severan", "Span", "5.000 m", "line 45", "line 90", "Page 3"})
    EXPECT_THAT(text, HasSubstr(words));
  EXPECT_THAT(text, testing::Not(HasSubstr("Outsider")));
  const QImage last = read.picture(pages - 1, 297);
  int green = 0;
  for (int y = 0; y < last.height(); ++y)
    green += last.pixelColor(50, y).red() < 50 && last.pixelColor(50, y).green() > 200 ? 1 : 0;
  EXPECT_NEAR(green, 36, 2);
  EXPECT_TRUE(runLucerna({"report", folder, "-o", pdf, "--group", "Tombs"}).failedSaying("no group"));
  EXPECT_TRUE(runLucerna({"report", folder, "-o", png}).failedSaying(".pdf"));
}

TEST_F(DrawingCommands, AKeptResultHasAReport) {
  reportOf({"new", folder, vault("before", utm), vault("after", utm + Vector(0, 0, 0.02))});
  reportOf({"chamfer", "before", "after", "--project", folder});
  const int pages = reportOf({"report", folder, "-o", pdf, "--result", "1"})["pages"];
  const app::Pdf read = app::Pdf::ofFile(pdf);
  EXPECT_TRUE(read.text(0).contains("before") && read.text(0).contains(" mm"));
  EXPECT_TRUE(read.text(pages - 1).contains("logarithmic"));
  EXPECT_TRUE(runLucerna({"report", folder, "-o", pdf, "--result", "2"}).failedSaying("no result"));
}

}  // namespace
}  // namespace lucerna::db
