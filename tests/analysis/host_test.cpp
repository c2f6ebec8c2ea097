#include "app/analysis/report.h"
#include "cloud/crs.h"
#include "tests/analysis/analysis_fixture.h"

namespace lucerna::app::analysis {
namespace {

using Host = AnalysisTest;

/// Has a parameter of each kind, and tells what it was given.
struct Echo final : plugins::Tool {
  enum class Way { Near, Far };

  [[nodiscard]] plugins::Description description() const override { return {name, "Echo", "Repeat"}; }
  void declare(plugins::Parameters& parameters) override {
    parameters.add("a", "A", "", a);
    parameters.add("b", "B", "", b);
    parameters.add(lengthName, "Radius", "", radius);
    parameters.add("turns", "Turns", "", turns).between(1, 9);
    parameters.add("smooth", "Smooth", "", smooth);
    parameters.choice("way", "Way", "", way, {"near", "far"});
    parameters.add("pair", "Pairs", "", pairs);
  }
  [[nodiscard]] plugins::Result run(const plugins::Context& /*context*/) const override {
    const auto middle = [](const plugins::InputScan& scan) {
      return Vector(scan.scanToScene * scan.points->info().bounds.center());
    };
    return {.remarks = {fmt::format("{} {} {} {} {}", radius.value_or(-1), turns, smooth,
                                    static_cast<int>(way), pairs.size())},
            .figures = {{"apart", "Apart", (middle(a) - middle(b)).norm()}}};
  }

  static ToolEntry entry(const std::string& name = "echo", const std::string& lengthName = "radius") {
    return ToolEntry::of([=] {
      auto tool = std::make_unique<Echo>();
      tool->name = name;
      tool->lengthName = lengthName;
      return tool;
    });
  }

  std::string name;
  std::string lengthName;
  plugins::InputScan a;
  plugins::InputScan b;
  plugins::OptionalMetres radius;
  int turns = 3;
  bool smooth = true;
  Way way = Way::Near;
  std::vector<plugins::PointPair> pairs;
};

TEST_F(Host, ThePageShowsTheExampleAndTheExampleRuns) {
  EXPECT_THAT(db::textOf(fs::path(DOCS) / "plug-ins.md"),
              HasSubstr(db::textOf(fs::path(DOCS) / "example/height.cpp")));
  const nlohmann::json report = reportOf({"height", floor("floor"), "--level", "-0.06"});
  EXPECT_EQ(report["points"]["above"], 40'000);
  EXPECT_NEAR(report["farthest"], 0.11, 1e-6);
  EXPECT_FALSE(fs::exists(database.folder()));
  EXPECT_THAT(runLucerna({"height", scratch / "floor"}).out, HasSubstr("50 mm"));
  EXPECT_THAT(runLucerna({"height", "--help"}).out, HasSubstr("counts as 0, in metres (default 0)"));
  EXPECT_EQ(runLucerna({"height", scratch / "floor", "--level", "nan"}).status, 2);
  EXPECT_EQ(runLucerna({"height", scratch / "floor", "--within", "Wall"}).status, 2);
  EXPECT_TRUE(runLucerna({"height", scratch / "absent.las"}).failedSaying("absent.las"));
}

TEST_F(Host, BrokenModulesAreReportedAndSkipped) {
  const fs::path own = Toolbox::userFolder();
  std::ofstream(own / "a-text.so") << "No program";
  fs::copy(heightModule, own / "b-short.so");
  fs::resize_file(own / "b-short.so", fs::file_size(heightModule) / 3);
  fs::copy(fs::path(TEST_MODULES) / "future/future.so", own / "c-future.so");
  fs::copy(fs::path(TEST_MODULES) / "../lib/liblucerna_core.so", own / "d-library.so");
  fs::copy(heightModule, own / "twin.so");

  const Toolbox loaded = Toolbox::load(std::array{own});
  EXPECT_EQ(loaded.tools.size(), 1U);
  EXPECT_THAT(loaded.failures, testing::ElementsAre(HasSubstr("not a shared library"), HasSubstr("cut short"),
                                                    HasSubstr("version 1000"), HasSubstr("declares no tools"),
                                                    HasSubstr("Another tool is named 'height'")));
  const tests::Outcome outcome = runLucerna({"height", floor("floor")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("c-future.so"));
  EXPECT_EQ(runLucerna({"info", scratch / "floor"}).err, "");
}

TEST_F(Host, NoToolMayTakeANameThatIsInvalidOrTheProgramsOwn) {
  EXPECT_THAT([] { Echo::entry("My Tool"); }, throwsSaying("cannot be a name"));
  for (const char* taken : {"json", "turns", "no-smooth"})
    EXPECT_THAT([&] { Echo::entry("echo", taken); }, throwsSaying("taken"));
  const std::string help = runLucerna({"--help"}).out;
  std::istringstream lines(help.substr(help.find("Subcommands:")));
  std::size_t own = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.size() < 3 || !line.starts_with("  ") || line[2] == ' ') continue;
    const std::string name = line.substr(2, line.find(' ', 2) - 2);
    if (toolbox.find(name) != nullptr) continue;
    ++own;
    EXPECT_THAT([&] { Echo::entry(name); }, throwsSaying("own commands"));
  }
  EXPECT_EQ(own, reservedCommands().size());
}

TEST_F(Host, ArgumentsAreCheckedBoundAndSpeltOut) {
  const ToolEntry echo = Echo::entry();
  Request request{"echo", {floor("floor"), scratch / "floor"}};
  EXPECT_EQ(run(echo, request, progress).result.remarks.at(0), "-1 3 true 0 0");
  request.arguments = {{"radius", 0.1},
                       {"turns", 3},
                       {"smooth", false},
                       {"way", "far"},
                       {"pair", std::vector<WorldPair>{{{1, 2, 3}, {4, 5, -6.5}}}}};
  EXPECT_EQ(run(echo, request, progress).result.remarks.at(0), "0.1 3 false 1 1");
  EXPECT_THAT(commandLine(echo, request, {}, {}),
              testing::EndsWith("floor --radius 0.1 --no-smooth --way far --pair 1,2,3,4,5,-6.5"));
  for (const auto& wrong : std::vector<std::pair<std::string, Argument>>{
           {"radius", 0.0}, {"turns", 10}, {"turns", 2.0}, {"way", "up"}, {"a", 1}, {"other", 1}}) {
    request.arguments = {wrong};
    EXPECT_THAT([&] { check(echo, request); }, throwsSaying(wrong.first));
  }
}

TEST_F(Host, CoordinateSystemsAreConvertedOrRefused) {
  const auto apart = [&](const fs::path& a, const fs::path& b, bool ignoresCrs = false) {
    return figureOf(run(Echo::entry(), {.tool = "echo", .scans = {a, b}, .ignoresCrs = ignoresCrs}, progress)
                        .result.figures,
                    "apart");
  };
  const Vector here(260'000, 4'636'820, 28);
  const Vector there = cloud::conversionAt("EPSG:32633", "EPSG:32632", here) * here;
  const fs::path utm = floor("utm", here, "EPSG:32633");
  EXPECT_LT(apart(utm, floor("next", there, "EPSG:32632")), 0.2);  // Its grid is turned by 4 degrees.
  EXPECT_NEAR(apart(utm, scratch / "next", true), (there - here).norm(), 1e-3);
  EXPECT_NEAR(apart(floor("bare", here), utm), 0, 1e-9);
  EXPECT_THAT([&] { apart(utm, floor("local")); }, throwsSaying("Align it"));
  EXPECT_THAT([&] { apart(scratch / "bare", floor("feet", here, "EPSG:2994")); }, throwsSaying("foot"));
  const fs::path wide = tests::makeScan(scratch / "wide", {there, there + Vector(2e4, 2e4, 0)},
                                        Vector::Constant(0.1), "EPSG:32632");
  EXPECT_THAT([&] { apart(utm, wide); }, throwsSaying("too large to convert"));

  db::Project project = projectOf({scratch / "bare", utm, scratch / "next"});
  const Site site = Site::open(project);
  const Request request{"echo", {site.scans[1].record.id, site.scans[2].record.id}};
  EXPECT_THAT([&] { std::ignore = run(Echo::entry(), request, site, *project.blobs(), progress); },
              throwsSaying("no coordinate system"));
}

TEST_F(Host, ARegionAppliesToAnotherScanByWhereItLiesAndTheCommandLineGivesTheSame) {
  db::Project project = projectOf({floor("first"), floor("it's $HOME", {10, 0, 0})});
  const std::string title = "\"mound\"; `x` $y";
  reportOf({"annotate", folder, "--title", title, "--sphere", "0.5,0.5,0,0.205"});
  db::ProjectScan second = project.scans()[1];
  second.placement = Eigen::Translation3d(-10, 0, 0);
  project.save(second);

  const Site site = Site::open(project);
  Request request{"height", {second.id}, {{"level", -1.0}}, {Region::of(project.annotationTitled(title))}};
  const auto count = [&] {
    return figureOf(run(height(), request, site, *project.blobs(), progress).result.figures, "points.above");
  };
  const double inside = count();
  EXPECT_NEAR(inside, std::numbers::pi * 20.3 * 20.3, 25);
  request.within.swap(request.excluded);
  EXPECT_EQ(count(), 40'000 - inside);

  const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path();
  const std::string script =
      fmt::format("'{}'/{} --json > '{}'", programs.string(), commandLine(height(), request, site, folder),
                  (scratch / "out").string());
  ASSERT_EQ(std::system(script.c_str()), 0) << script;  // NOLINT(cert-env33-c): a shell is what it is for.
  EXPECT_EQ(nlohmann::json::parse(db::textOf(scratch / "out"))["points"]["above"], 40'000 - inside);
}

TEST(Figures, AreShownInUnitsThatSuitThem) {
  using enum plugins::Unit;
  EXPECT_EQ(textOf(-0.012344, Metres), "-12.34 mm");
  EXPECT_EQ(textOf(0.5, Metres), "50 cm");
  EXPECT_EQ(textOf(123456.0, SquareMetres), "123,456 m²");
  EXPECT_EQ(textOf(0.975, Fraction), "97.5 %");
  EXPECT_EQ(textOf(std::int64_t{-204'331}, None), "-204,331");
  EXPECT_EQ(textOf(std::nan(""), Metres), "none");
}

}  // namespace
}  // namespace lucerna::app::analysis
