#include "app/gui/notes/label_picker.h"

#include <QMouseEvent>

#include "app/gui/notes/group_actions.h"

namespace lucerna::app::gui {

LabelPicker::LabelPicker(Workspace& workspace)
    : workspace_(workspace), band_(new QRubberBand(QRubberBand::Rectangle, &workspace.viewport)) {
  band_->hide();
  workspace.viewport.installEventFilter(this);
}

bool LabelPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
  switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
      return workspace_.hand.isEmpty() && press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
      if (band_->isHidden()) return false;
      band_->setGeometry(QRect::span(bandStart_, static_cast<QMouseEvent*>(event)->pos()));
      return true;
    case QEvent::MouseButtonRelease: {
      if (band_->isHidden()) return false;
      band_->hide();
      std::set<AnnotationId> chosen = workspace_.document.allChosen();
      for (const AnnotationId id : labelsWithin(band_->geometry())) chosen.insert(id);
      workspace_.document.choose(chosen);
      return true;
    }
    default: return false;
  }
}

bool LabelPicker::press(const QMouseEvent& event) {
  Document& document = workspace_.document;
  const std::vector<AnnotationId> under = labelsWithin({event.pos(), QSize(1, 1)});
  const bool adds = event.button() == Qt::LeftButton && event.modifiers().testFlag(Qt::ControlModifier);
  if (under.empty()) {
    bandStart_ = event.pos();
    band_->setGeometry({bandStart_, QSize(1, 1)});
    band_->setVisible(adds);
    return adds;
  }

  std::set<AnnotationId> chosen = document.allChosen();
  if (adds) {
    if (chosen.erase(under.front()) == 0) chosen.insert(under.front());
    document.choose(chosen);
  } else if (event.button() == Qt::RightButton) {
    if (!chosen.contains(under.front())) document.choose(under.front());
    showMenuOfChosen(workspace_, event.globalPosition().toPoint());
    return true;
  } else if (event.button() == Qt::LeftButton) {
    document.choose(under.front());
  }
  if (event.type() != QEvent::MouseButtonDblClick) return false;  // A drag from here still turns the view.
  if (!adds) workspace_.action("visit")->trigger();
  return true;
}

std::vector<AnnotationId> LabelPicker::labelsWithin(const QRect& area) {
  std::vector<AnnotationId> ids = workspace_.viewport.labelsWithin(area);
  std::erase_if(ids, [this](AnnotationId id) { return workspace_.document.find(id) == nullptr; });
  return ids;
}

}  // namespace lucerna::app::gui
