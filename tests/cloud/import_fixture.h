#pragma once

#include <fstream>

#include "cloud/formats/laz_codec.h"
#include "cloud/import_scan.h"
#include "tests/cloud/scan_contents.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::tests {

using Row = std::vector<double>;
using Rows = std::vector<Row>;

/// Each point's coordinates, to the micrometre, and then what the named attributes mean. Sorted.
inline Rows rowsOf(const cloud::Scan& scan, const std::vector<std::string>& names = {}) {
  Rows rows;
  for (const std::string& record : recordsOf(scan)) {
    const Vector point =
        (scan.info().quantisation.toScan(cloud::positionOf(bytesOf(record))) * 1e6).array().round() / 1e6;
    Row& row = rows.emplace_back(point.begin(), point.end());
    for (const std::string& name : names) {
      const cloud::Attribute* attribute = scan.info().layout.find(name);
      if (attribute == nullptr) throw Error("There is no attribute '{}'", name);
      for (std::size_t i = 0; i < attribute->elements; ++i) {
        row.push_back(attribute->rawValue(bytesOf(record), i) * attribute->scale[i] + attribute->offset[i]);
      }
    }
  }
  return sorted(rows);
}

/// The values' bytes, end to end.
template <class... Values>
std::string packed(Values... values) {
  return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

/// Writes and imports files in a folder of its own.
class ImportFixture : public testing::Test {
protected:
  std::filesystem::path file(const std::filesystem::path& name, std::string_view contents) {
    std::ofstream(scratch / name, std::ios::binary) << contents;
    return scratch / name;
  }
  static std::string contentsOf(const std::filesystem::path& path) {
    return File(path, File::Mode::Read).text();
  }

  std::shared_ptr<const cloud::Scan> importAll(const std::vector<std::filesystem::path>& files,
                                               const cloud::ImportOptions& options = {}) {
    folder = scratch / ("scan " + std::to_string(++imports_));
    counts = cloud::importScan(files, folder, progress, options);
    return std::make_shared<const cloud::Scan>(folder);
  }
  std::shared_ptr<const cloud::Scan> import(const std::filesystem::path& path) { return importAll({path}); }

  /// Expects one line that names the file and has these words, and nothing left behind.
  void expectRefused(const std::filesystem::path& path, const std::string& words) {
    const std::vector<std::filesystem::path> before = entries();
    using testing::HasSubstr;
    EXPECT_THAT([&] { import(path); },
                testing::ThrowsMessage<Error>(
                    testing::AllOf(HasSubstr(path.filename()), HasSubstr(words), Not(HasSubstr("\n")))));
    EXPECT_EQ(entries(), before);
  }

  [[nodiscard]] std::vector<std::filesystem::path> entries() const {
    return sorted(
        std::vector<std::filesystem::path>(std::filesystem::directory_iterator(scratch.path()), {}));
  }

  ScratchFolder scratch;
  Progress progress;
  std::filesystem::path folder;  ///< Of the last import.
  cloud::PointCounts counts;

private:
  int imports_ = 0;
};

}  // namespace lucerna::tests

#define SKIP_WITHOUT_LASZIP() \
  if (!lucerna::cloud::las::hasLaszip()) GTEST_SKIP() << "This build has no LASzip"
