#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Making and opening projects and scans, from the File menu or by dropping them on the window.
class FileActions : public QObject {
  Q_OBJECT

public:
  explicit FileActions(Workspace& workspace);

  /// Opens a project in the background. Scans join the open project, or if there is none, one that Lucerna
  /// keeps for them.
  void open(std::vector<std::filesystem::path> paths);
  /// Opens the project that was open last, if it is still there.
  void reopenLast();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  /// `prepare` runs on a worker, and `then` once the project is on show. `folder` is given if it may be a
  /// team's.
  void openProject(const QString& title, std::function<db::Project(Progress&)> prepare,
                   Jobs::Finish then = {}, const std::filesystem::path& folder = {});
  void openScans(const std::vector<std::filesystem::path>& paths);
  void addScan(const std::filesystem::path& path);
  void newProject();
  void saveProjectAs();
  void openDemo();
  [[nodiscard]] std::vector<std::filesystem::path> askForScans();

  Workspace& workspace_;
};

}  // namespace lucerna::app::gui
