#include "app/analysis/keeping.h"

#include <fmt/format.h>

#include <QString>

#include "app/analysis/inputs.h"
#include "app/analysis/stored_report.h"
#include "app/author.h"

namespace lucerna::app::analysis {
namespace {

using PlacementRows = Eigen::Matrix<double, 3, 4, Eigen::RowMajor>;

/// Of what the metadata and the hierarchy say, which a change to the points hardly leaves the same.
std::string fingerprintOf(const cloud::Scan& scan) {
  const cloud::ScanInfo& info = scan.info();
  std::vector<double> facts;
  for (const Vector& vector :
       {info.bounds.min(), info.bounds.max(), info.quantisation.scale, info.quantisation.offset})
    facts.insert(facts.end(), vector.begin(), vector.end());
  for (const cloud::Node& node : scan.nodes()) facts.push_back(node.points * 256.0 + node.childMask);
  return annotations::ContentHash::of(std::as_bytes(std::span(facts))).text();
}

Transform placementOf(const annotations::MeasuredScan& measured) {
  Transform placement = Transform::Identity();
  placement.affine() = PlacementRows(measured.placement.data());
  return placement;
}

Standing standingOf(const annotations::MeasuredScan& measured, const Site& site) {
  const SiteScan* scan = site.find(measured.id);
  if (scan == nullptr || !scan->isOpen()) return Standing::ScanMissing;
  if (fingerprintOf(*scan->placed.scan) != measured.fingerprint) return Standing::ScanReplaced;
  const bool stays = (placementOf(measured).matrix() - scan->record.placement.matrix()).isZero(1e-9);
  return stays ? Standing::Current : Standing::ScanMoved;
}

std::string nameFor(const Findings& findings) {
  std::vector<std::string> names;
  if (findings.result.gallery) names.push_back(findings.result.gallery->query.name);
  std::ranges::transform(findings.result.meshes, std::back_inserter(names), &plugins::PosedMesh::name);
  std::ranges::transform(findings.scans, std::back_inserter(names), &plugins::InputScan::name);
  const std::string name =
      fmt::format("{}{}{}", findings.title, names.empty() ? "" : ": ", fmt::join(names, ", "));
  return QString::fromStdString(name).left(annotations::maxTitleBytes / 4).toStdString();
}

}  // namespace

KeptResult keep(const Findings& findings, const Site& site, annotations::Blobs& blobs, Progress& progress) {
  KeptResult kept{.name = nameFor(findings), .tool = findings.request.tool, .created = stampNow()};
  const std::optional<plugins::Motion>& motion = findings.result.motion;
  for (const plugins::InputScan& input : findings.scans) {
    const SiteScan* scan = site.find(input.id);
    if (scan == nullptr || !scan->isOpen())
      throw Error("The project no longer has '{}'. Add it again.", input.name);
    const db::ProjectScan record =
        motion && motion->scan == input.id ? movedScan(site, *motion) : scan->record;
    const PlacementRows rows = record.placement.affine();
    kept.scans.push_back(
        {input.id, input.name, fingerprintOf(*scan->placed.scan), {rows.data(), rows.data() + rows.size()}});
  }
  kept.values.reserve(findings.result.fields.size());
  for (const plugins::Field& field : findings.result.fields)
    kept.values.push_back(blobs.storeBulk(field.values->path(), progress));
  for (const plugins::Volume& volume : findings.result.volumes)
    kept.values.push_back(blobs.storeBulk(volume.file, progress));
  for (const plugins::PosedMesh& posed : findings.result.meshes)
    kept.values.push_back(storeMesh(*posed.mesh, blobs));
  kept.report = blobs.store(std::as_bytes(std::span<const char>(storedReport(findings))));
  return kept;
}

Findings recall(const KeptResult& kept, const Site& site, annotations::Blobs& blobs, Progress& progress) {
  Findings findings = fromStoredReport(blobs.read(kept.report.value()));
  findings.request.tool = kept.tool;
  findings.world = site.world;
  const std::optional<plugins::Motion>& motion = findings.result.motion;
  for (const annotations::MeasuredScan& measured : kept.scans) {
    findings.request.scans.emplace_back(measured.id);
    if (standingOf(measured, site) > Standing::ScanMoved) continue;
    SiteScan scan = *site.find(measured.id);
    if (motion && motion->scan == measured.id) {
      // As in a fresh result, the scan that it moves stands where the motion starts.
      db::ProjectScan then = scan.record;
      then.placement = placementOf(measured);
      scan.update(then);
      scan.placed.scanToScene = motion->transform.inverse() * scan.placed.scanToScene;
    }
    findings.scans.push_back(inputOf(scan));
  }
  std::vector<plugins::Field>& fields = findings.result.fields;
  for (std::size_t index = 0; index < std::min(fields.size(), kept.values.size()); ++index) {
    if (std::ranges::count(findings.scans, fields[index].scan, &plugins::InputScan::id) > 0)
      fields[index].values =
          std::make_shared<plugins::FieldValues>(blobs.fileOf(kept.values[index], progress));
  }
  std::size_t next = fields.size();
  const auto nextBlob = [&] {
    if (next >= kept.values.size())
      throw Error("The result '{}' is incomplete. Run its tool again.", kept.name);
    return kept.values[next++];
  };
  for (plugins::Volume& volume : findings.result.volumes) volume.file = blobs.fileOf(nextBlob(), progress);
  for (plugins::PosedMesh& posed : findings.result.meshes)
    posed.mesh = std::make_shared<const Mesh>(storedMesh(nextBlob(), blobs));
  checkResult(findings.result, findings.scans);
  return findings;
}

Standing standingOf(const KeptResult& kept, const Site& site) {
  Standing worst = Standing::Current;
  for (const annotations::MeasuredScan& measured : kept.scans)
    worst = std::max(worst, standingOf(measured, site));
  return worst;
}

}  // namespace lucerna::app::analysis
