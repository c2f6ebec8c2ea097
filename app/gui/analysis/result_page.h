#pragma once

#include <QTextBrowser>

#include "app/gui/analysis/results.h"

namespace lucerna::app::gui {

/// A result to read: its figures, remarks, tables, charts and parameters.
class ResultPage : public QTextBrowser {
  Q_OBJECT

public:
  ResultPage();

  /// `tool` gives the parameters their labels, and may be null.
  void present(const KeptResult& kept, const Findings& findings, const analysis::ToolEntry* tool);

private:
  [[nodiscard]] QString charts(const plugins::Result& result);
  [[nodiscard]] static QString tables(const plugins::Result& result);
  [[nodiscard]] static QString parameters(const KeptResult& kept, const analysis::Request& request,
                                          const analysis::ToolEntry* tool);
};

}  // namespace lucerna::app::gui
