#pragma once

#include "app/analysis/export_findings.h"
#include "app/cli/command.h"
#include "cloud/export_points.h"

namespace lucerna::app::cli {

/// `-o`, for commands that have a result.
class OutputOption {
public:
  void declare(std::vector<Option>& options) {
    options.insert(
        options.end(),
        {{"-o,--output",
          "Write a scan with its values, or moved: .las, .laz, .ply, .xyz, .txt or .csv. Or a grid: .npy",
          &file_},
         {"--output-scan", "Which scan that is, from 1; by default the one that the result is about", &scan_},
         {"--overwrite", "Replace that file", &overwrite_}});
  }

  [[nodiscard]] bool isGiven() const { return !file_.empty(); }

  /// For before the work.
  void check(std::size_t scans) const {
    if (scan_ > scans) throw UsageError("--output-scan must be from 1 to {}.", scans);
    if (isGiven() && isGrid()) std::ignore = PendingPath(file_, ifExists());
    if (isGiven() && !isGrid()) cloud::checkExport(file_, ifExists());
  }

  void refuseToReplace(const std::filesystem::path& input) const {
    std::error_code absent;
    if (std::filesystem::equivalent(input, file_, absent))
      throw UsageError("'{}' is one of the scans, and would lose its points. Write to another file.",
                       file_.string());
  }

  /// Adds to the report what it has written.
  void write(const analysis::Findings& findings, Report& report, Progress& progress) const {
    if (!isGiven()) return;
    if (isGrid()) {
      for (const std::filesystem::path& file : exportVolumes(findings, file_, ifExists())) {
        report.json["output"]["files"].push_back(file.string());
        report.text += fmt::format("\nWrote '{}'.", file.string());
      }
      return;
    }
    std::optional<ScanId> scan;
    if (scan_ > 0) {
      const ScanId* ofProject = std::get_if<ScanId>(&findings.request.scans.at(scan_ - 1));
      scan = ofProject != nullptr ? *ofProject : findings.scans.at(scan_ - 1).id;
    }
    const std::uint64_t points = exportFindings(findings, scan, file_, progress, ifExists());
    report.json["output"] = {{"file", file_.string()}, {"points", points}};
    report.text += fmt::format("\nWrote {} points to '{}'.", points, file_.string());
  }

private:
  [[nodiscard]] bool isGrid() const { return file_.extension() == ".npy" || file_.extension() == ".NPY"; }

  [[nodiscard]] PendingPath::IfExists ifExists() const {
    return overwrite_ ? PendingPath::IfExists::Replace : PendingPath::IfExists::Refuse;
  }

  std::filesystem::path file_;
  std::uint64_t scan_ = 0;
  bool overwrite_ = false;
};

}  // namespace lucerna::app::cli
