#pragma once

#include "app/analysis/patch.h"
#include "app/gui/analysis/point_picker.h"
#include "app/gui/analysis/shown_field.h"

namespace lucerna::app::gui {

/// Puts the figures of a part of the shown field into an annotation: a new one for a patch that is clicked,
/// or the chosen one for its region.
class PatchTool : public QObject {
  Q_OBJECT

public:
  PatchTool(Workspace& workspace, Results& results, const ShownField& shown);

private:
  [[nodiscard]] bool showsSegments() const;
  void follow();
  void annotate(const render::Pick& point);
  void measureChosen();
  void tell(const Annotation& note, const analysis::Patch& patch);

  Workspace& workspace_;
  Results& results_;
  const ShownField& shown_;
  PointPicker picker_;
  QAction* annotate_;
  QAction* measure_;
};

}  // namespace lucerna::app::gui
