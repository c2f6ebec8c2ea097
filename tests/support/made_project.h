#pragma once

#include <fmt/core.h>

#include <random>

#include "cloud/scan.h"
#include "core/selection_bytes.h"
#include "db/project_folder.h"
#include "db/project_json.h"

// For programs that link lucerna_db.
namespace lucerna::tests {

/// A note as an excavation has them: "SU <number>", with a sentence, a type, two fields and an author. One in
/// ten speaks of charcoal. It has no place or region yet.
[[nodiscard]] inline annotations::Annotation madeAnnotation(std::size_t number) {
  constexpr std::array soils{"ash", "clay", "gravel", "loam", "mortar", "rubble", "sand", "silt", "tuff"};
  constexpr std::array finds{"bone", "coins", "glass", "nails", "plaster", "sherds", "tiles"};
  constexpr std::array types{"layer", "find", "tomb", "fresco", "inscription"};
  const annotations::Stamp stamp{"excavator",
                                 std::chrono::sys_seconds(std::chrono::seconds(1'770'000'000 + number))};
  const auto priority = number % 20 == 0  ? annotations::Priority::High
                        : number % 4 == 0 ? annotations::Priority::Medium
                                          : annotations::Priority::Low;
  return {.title = fmt::format("SU {}", number),
          .text = fmt::format("Compact {} over loose {}, with {} and traces of {}.",
                              soils.at(number % soils.size()), soils.at(number / 9 % soils.size()),
                              finds.at(number % finds.size()), number % 10 == 0 ? "charcoal" : "lime"),
          .type = types.at(number % types.size()),
          .priority = priority,
          .fields = {{"Find number", fmt::format("F-2026/{}", number)}, {"Period", "Late Roman"}},
          .created = stamp,
          .modified = stamp};
}

/// Adds `count` annotations to a project that has a scan and is not open. Each stands on a point of the first
/// scan, with a region of its own: a cube of `regionSide`, in the scan's units, that holds the point.
/// It writes the folder and no database, so the first opening loads the project.
inline void addAnnotations(const std::filesystem::path& project, std::size_t count, double regionSide = 0.2) {
  const auto folder = db::ProjectFolder::at(project);
  db::Contents contents = db::contentsOf(folder.readFile(), folder.file());
  const db::ProjectScan first =
      db::scanOf(*std::ranges::find(contents.records, db::Kind::Scan, &db::Record::kind), folder.path());
  const cloud::Scan scan(first.folder);
  constexpr std::size_t enoughPoints = 200'000;
  std::vector<Vector> points;
  for (cloud::NodeIndex node = 0; node < scan.nodes().size() && points.size() < enoughPoints; ++node) {
    const std::vector<std::byte> records = scan.read(node);
    for (std::size_t at = 0; at < records.size(); at += scan.info().layout.recordSize())
      points.push_back(scan.info().quantisation.toScan(cloud::positionOf(&records[at])));
  }
  std::shuffle(points.begin(), points.end(), std::mt19937(1));

  const db::Edit edit{Uuid::random(), 1};
  contents.revision.add(edit);
  std::filesystem::create_directory(folder.path() / "blobs");
  for (std::size_t number = 0; number < count; ++number) {
    annotations::Annotation note = madeAnnotation(number);
    note.position = points[number % points.size()];
    constexpr int cellsASide = 8;
    const CellGrid grid{note.position - Vector::Constant(regionSide / 2),
                        Vector::Constant(regionSide / cellsASide)};
    const auto bytes =
        toBytes({{{first.id, grid, {Cell::at(0, MortonCode{cellsASide} * cellsASide * cellsASide)}}}});
    note.region = annotations::ContentHash::of(bytes);
    File(folder.blob(*note.region), File::Mode::Create).write(0, bytes);
    contents.records.push_back(db::toRecord(note));
    contents.records.back().edit = edit;
  }
  folder.writeFile(db::toText(contents));
}

}  // namespace lucerna::tests
