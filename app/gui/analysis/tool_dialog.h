#pragma once

#include <QDialog>

#include "app/gui/analysis/rows.h"

class QFormLayout;
class QPlainTextEdit;

namespace lucerna::app::gui {

/// Asks for a tool's inputs, with a row for each that it declares. It is not modal, so that regions can be
/// painted and points picked meanwhile. It keeps its values while it is hidden.
class ToolDialog : public QDialog {
  Q_OBJECT

public:
  ToolDialog(Workspace& workspace, analysis::ToolEntry tool);
  /// Hides it first, while its rows can still ask it things.
  ~ToolDialog() override { hide(); }

  void fill(const Request& request);
  /// Throws Error if the rows do not make one that the tool takes.
  [[nodiscard]] Request request() const;
  /// Shows it at the window's side, where it covers little of the view.
  void present();

private:
  void addRows(QFormLayout& plain, QFormLayout& advanced);
  void addRow(QFormLayout& form, const std::string& name, const QString& label, const std::string& help,
              Row row);
  [[nodiscard]] std::vector<ScanId> scans() const;
  void follow();

  Workspace& workspace_;
  analysis::ToolEntry tool_;
  std::vector<Row> scanRows_;
  std::vector<Row> rows_;  ///< Those of the scans too.
  QLabel* systems_;
  QLabel* problem_;
  QPlainTextEdit* command_;
  QPushButton* run_ = nullptr;
};

}  // namespace lucerna::app::gui
