#include "app/gui/analysis/analysis_desk.h"

#include <QGridLayout>

#include "app/gui/analysis/field_legend.h"
#include "app/gui/analysis/find_others.h"
#include "app/gui/analysis/flick.h"
#include "app/gui/analysis/patch_tool.h"
#include "app/gui/analysis/result_actions.h"
#include "app/gui/analysis/results_panel.h"
#include "app/gui/rotation/rotation_panel.h"

namespace lucerna::app::gui {

struct AnalysisDesk::Parts {
  Workspace& workspace;
  analysis::Toolbox toolbox;
  Results results{workspace};
  ShownField shown{workspace, results};
  ToolMenu tools{workspace, results, toolbox};
  PatchTool patches{workspace, results, shown};
};

AnalysisDesk::AnalysisDesk(Workspace& workspace, analysis::Toolbox toolbox)
    : parts_(new Parts{workspace, std::move(toolbox)}) {
  workspace.analysisMenu.addSeparator();
  addFindOthers(workspace, parts_->results, parts_->tools);
  addFlicking(workspace);
  addResultActions(workspace, parts_->results, parts_->shown, parts_->tools);
  workspace.overlay.addWidget(new FieldLegend(workspace, parts_->shown), 1, 2, 2, 1, Qt::AlignBottom);
  new ResultsPanel(workspace, parts_->results, parts_->shown, parts_->tools);
  new RotationPanel(workspace, parts_->results);
}

AnalysisDesk::~AnalysisDesk() {
  // These outlive us otherwise, and must not follow the mouse or the document by then.
  delete parts_->workspace.window.findChild<FieldLegend*>();
  delete parts_->workspace.window.findChild<ResultsPanel*>();
  delete parts_->workspace.window.findChild<RotationPanel*>();
}

}  // namespace lucerna::app::gui
