#pragma once

#include "app/gui/analysis/analysis_desk.h"
#include "app/gui/brush_tool.h"
#include "app/gui/file_actions.h"
#include "app/gui/guide/graph_tool.h"
#include "app/gui/notes/label_picker.h"
#include "app/gui/notes/place_tool.h"
#include "app/gui/scene_presenter.h"

namespace lucerna::app::gui {

/// Assembles the features. It has no behaviour of its own.
class MainWindow : public QMainWindow {
public:
  explicit MainWindow(const render::RenderOptions& options,
                      analysis::Toolbox tools = analysis::Toolbox::load());
  ~MainWindow() override;

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] FileActions& files() { return files_; }
  [[nodiscard]] Guide& guide() { return guide_; }
  /// Whether nothing is being opened, loaded, drawn or saved.
  [[nodiscard]] bool isSettled() const;

private:
  // Of those that filter the view's events, the last gets them first.
  Workspace workspace_;
  FileActions files_{workspace_};
  Navigation navigation_{workspace_.viewport};
  ScenePresenter presenter_{workspace_};
  LabelPresenter labels_{workspace_};
  LabelPicker picker_{workspace_};
  PlaceTool placing_{workspace_, labels_};
  BrushTool brush_{workspace_, navigation_};
  Guide guide_{workspace_};
  std::optional<GraphTool> graph_;
  std::optional<AnalysisDesk> analysis_;
};

}  // namespace lucerna::app::gui
