#pragma once

#include "app/analysis/toolbox.h"
#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Assembles what an analyst works with: the tools, their results, and the ways to look at those.
class AnalysisDesk {
public:
  /// The side panels must exist.
  AnalysisDesk(Workspace& workspace, analysis::Toolbox toolbox);
  AnalysisDesk(const AnalysisDesk&) = delete;
  AnalysisDesk& operator=(const AnalysisDesk&) = delete;
  ~AnalysisDesk();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lucerna::app::gui
