#pragma once

#include "app/analysis/keeping.h"
#include "app/gui/workspace.h"

namespace lucerna::app::gui {

using analysis::Findings;
using analysis::KeptResult;
using annotations::ResultId;

/// Runs tools, and knows which of the project's results is open.
class Results : public QObject {
  Q_OBJECT

public:
  using Work = std::function<Jobs::Finish(const Findings&, annotations::Blobs&, Progress&)>;

  explicit Results(Workspace& workspace);

  /// As a job. Its result, with the motion of a scan if it has one, is one edit, and is then opened.
  void run(const analysis::ToolEntry& tool, const analysis::Request& request);

  enum class Opening { Quietly, WithField };
  void open(ResultId id, Opening opening);
  /// These are null while none is open.
  [[nodiscard]] const KeptResult* kept() const;
  [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return findings_; }
  [[nodiscard]] analysis::Standing standing() const { return standing_; }

  /// A job on the open result, with its scans where they stand now.
  void start(const QString& title, Work work);
  void removeOpen();

Q_SIGNALS:
  /// Another is open, or none, or its standing has changed.
  void changed();
  /// Follows `changed` when the user has asked to see a result.
  void presented();

private:
  void adopt(const KeptResult& result, const std::optional<db::ProjectScan>& moved, const QString& action);
  void close();
  void follow();

  Workspace& workspace_;
  std::optional<ResultId> wanted_;
  std::optional<ResultId> open_;
  std::shared_ptr<const Findings> findings_;
  analysis::Standing standing_ = analysis::Standing::Current;
};

}  // namespace lucerna::app::gui
