#include "app/analysis/export_findings.h"

#include <list>

#include "cloud/bytes.h"
#include "cloud/export_points.h"
#include "cloud/merged_points.h"

namespace lucerna::app::analysis {
namespace {

/// A scan's records, each with its fields' values after it.
class PointsWithFields final : public cloud::PointSource {
public:
  explicit PointsWithFields(std::shared_ptr<const plugins::NumberedPoints> points)
      : points_(std::move(points)), info_(points_->info()) {}

  void add(const plugins::Field& field, Progress& progress) {
    cloud::Attribute attribute{info_.layout.unusedName(field.key),
                               isLabels(field) ? cloud::ValueType::Int32 : cloud::ValueType::Float};
    Eigen::AlignedBox1d range;
    progress.begin("Reading " + field.title, points_->blockCount());
    for (const auto& block : points_->blocks()) {
      for (const float value : field.values->read(block.first, block.count)) {
        if (isLabels(field) || std::isfinite(value))
          range.extend(
              Eigen::Vector<double, 1>(isLabels(field) ? static_cast<double>(labelOf(value)) : value));
      }
      progress.advance();
    }
    if (!range.isEmpty())
      std::tie(attribute.min[0], attribute.max[0]) = std::pair(range.min()[0], range.max()[0]);
    info_.layout.add(attribute);
    fields_.push_back(field);
  }

  [[nodiscard]] const cloud::ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return points_->blockCount(); }

  std::uint64_t read(std::size_t index, const cloud::RecordSink& sink) const override {
    const plugins::NumberedPoints::Block& block = points_->blocks()[index];
    const std::size_t before = points_->info().layout.recordSize();
    const std::size_t after = info_.layout.recordSize();
    return points_->read(index, [&](std::span<const std::byte> records) {
      std::vector<std::byte> wider(block.count * after);
      std::vector<bool> isLeftOut(block.count);
      for (std::size_t point = 0; point < block.count; ++point)
        std::memcpy(&wider[point * after], &records[point * before], before);
      for (std::size_t column = 0; column < fields_.size(); ++column) {
        std::size_t at = before + column * sizeof(float);
        for (const float value : fields_[column].values->read(block.first, block.count)) {
          isLabels(fields_[column]) ? cloud::store(&wider[at], labelOf(value))
                                    : cloud::store(&wider[at], value);
          if (fields_[column].picksPoints && std::isnan(value)) isLeftOut[at / after] = true;
          at += after;
        }
      }
      std::size_t kept = 0;
      for (std::size_t point = 0; point < block.count; ++point) {
        if (!isLeftOut[point]) std::memmove(&wider[kept++ * after], &wider[point * after], after);
      }
      if (kept > 0) sink({wider.data(), kept * after});
    });
  }

private:
  static bool isLabels(const plugins::Field& field) { return field.scale == plugins::Field::Scale::Labels; }
  static std::int32_t labelOf(float value) {
    return std::abs(value) < 0x1p31F ? static_cast<std::int32_t>(value) : -1;
  }

  std::shared_ptr<const plugins::NumberedPoints> points_;
  cloud::ScanInfo info_;
  std::vector<plugins::Field> fields_;
};

}  // namespace

std::vector<std::filesystem::path> exportVolumes(const Findings& findings, const std::filesystem::path& file,
                                                 PendingPath::IfExists ifExists) {
  namespace fs = std::filesystem;
  if (findings.result.volumes.empty())
    throw Error("{} gives no grid to write to '{}'. Choose another format.", findings.title, file.string());
  std::vector<fs::path> files;
  files.reserve(findings.result.volumes.size());
  std::list<PendingPath> pending;
  for (const plugins::Volume& volume : findings.result.volumes) {
    const fs::path name =
        fmt::format("{}_{}.npy", file.stem().string(), fs::path(volume.key).filename().string());
    files.push_back(files.empty() ? file : file.parent_path() / name);
    const File from(volume.file, File::Mode::Read);
    const File to(pending.emplace_back(files.back(), ifExists).path(), File::Mode::Create);
    std::vector<std::byte> piece;
    for (std::uint64_t at = 0; at < from.size(); at += piece.size()) {
      piece.resize(std::min<std::uint64_t>(from.size() - at, 1 << 22));
      from.read(at, piece);
      to.write(at, piece);
    }
  }
  for (PendingPath& one : pending) one.commit();
  return files;
}

std::uint64_t exportFindings(const Findings& findings, std::optional<ScanId> scan,
                             const std::filesystem::path& file, Progress& progress,
                             PendingPath::IfExists ifExists) {
  const plugins::Result& result = findings.result;
  if (!scan && !result.fields.empty()) scan = result.fields.front().scan;
  if (!scan && result.motion) scan = result.motion->scan;
  if (!scan)
    throw Error("{} gives no points to write to '{}'. Leave the file out.", findings.title, file.string());
  const auto input = std::ranges::find(findings.scans, *scan, &plugins::InputScan::id);
  if (input == findings.scans.end())
    throw Error("Cannot write '{}': the scan is missing, or has been replaced since. Run {} again.",
                file.string(), findings.title);

  const auto points = std::make_shared<PointsWithFields>(input->points);
  for (const plugins::Field& field : result.fields) {
    if (field.scan == *scan) points->add(field, progress);
  }
  const bool moves = result.motion && result.motion->scan == *scan;
  Transform toWorld = moves ? result.motion->transform * input->scanToScene : input->scanToScene;
  toWorld.affine().array().colwise() /= findings.world.metresPerUnit.array();
  const std::string& crs = !findings.request.ignoresCrs
                               ? findings.world.crs
                               : (moves ? findings.scans.front() : *input).points->info().crs;
  return cloud::exportSource(cloud::MergedPoints({{points, points->info(), toWorld}}, crs), file, progress,
                             ifExists);
}

}  // namespace lucerna::app::analysis
