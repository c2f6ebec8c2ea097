#pragma once

#include "app/exchange/columns.h"
#include "app/exchange/merger.h"
#include "app/exchange/reprojection.h"
#include "app/exchange/values.h"

namespace lucerna::app {

/// A place in world coordinates that may lack its height.
struct Spot {
  Eigen::Vector2d plan;
  std::optional<double> height;
};

/// Lays flat records over a project's annotations. What a record has no cell for stays as it is.
class RecordReader {
public:
  explicit RecordReader(Merger& merger) : merger_(merger), writer_(merger.here().notes) {}

  /// Call it for every record before the first `take`.
  void survey(const Headings& headings, const QStringList& cells);
  [[nodiscard]] NumberStyle& numbers() { return numbers_; }
  /// Names the system of geometries and of longitudes, if that is not WGS 84.
  void setSourceCrs(std::string crs) { sourceCrs_ = std::move(crs); }

  /// A `geometry` is in the source's system, and overrules the cells unless it agrees with them.
  void take(const Headings& headings, const QStringList& cells, const std::optional<Spot>& geometry = {});

private:
  struct Record;

  [[nodiscard]] std::optional<Spot> spotOf(const Record& record, std::optional<Spot> geometry);
  void setProperties(const Record& record, annotations::Annotation& note);

  Merger& merger_;
  RecordWriter writer_;
  NumberStyle numbers_;
  std::string sourceCrs_ = wgs84;
  std::optional<Reprojection> toWorld_;
};

}  // namespace lucerna::app
