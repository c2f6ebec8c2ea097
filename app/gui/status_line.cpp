#include "app/gui/status_line.h"

#include <QLabel>
#include <QStatusBar>
#include <QTextDocument>

namespace lucerna::app::gui {
namespace {

QLabel* addField(Workspace& workspace, const char* name) {
  auto* label = new QLabel;
  label->setObjectName(name);
  label->setContentsMargins(8, 0, 8, 0);
  workspace.window.statusBar()->addPermanentWidget(label);
  return label;
}

QString deviceText(render::SceneView& scene) {
  const cuda::Device& device = scene.points().pool().device();
  QStringList parts{QString::fromStdString(device.name())};
  if (device.processor() == cuda::Processor::Cuda) {
    parts << (scene.usesInterop() ? QObject::tr("CUDA-GL interop") : QObject::tr("copied to OpenGL"));
  }
  parts << (scene.method() == render::DrawMethod::Splats ? QObject::tr("splats") : "GL_POINTS");
  return parts.join(" · ");
}

}  // namespace

void addStatusLine(Workspace& workspace) {
  QLabel* saved = addField(workspace, "savedStatus");
  QLabel* points = addField(workspace, "pointsStatus");
  QLabel* device = addField(workspace, "deviceStatus");
  QObject::connect(&workspace.document, &Document::savedChanged, saved, [&workspace, saved] {
    const std::optional<std::string>& failure = workspace.document.connectionFailure();
    QStringList parts{workspace.document.isSaved() ? QObject::tr("Saved") : QObject::tr("Saving…")};
    if (failure) parts << QObject::tr("no connection to the database");
    saved->setText(parts.join(" · "));
    saved->setToolTip(failure ? Qt::convertFromPlainText(QString::fromStdString(*failure)) : QString());
  });
  QObject::connect(&workspace.viewport, &Viewport::sceneCreated, device, [&workspace, device] {
    workspace.viewport.inspect([&](render::SceneView& scene) { device->setText(deviceText(scene)); });
  });
  // Only at rest: a label that changed with each frame would have the whole window composed twice.
  QObject::connect(&workspace.viewport, &Viewport::drawn, points, [&workspace, points](quint64 count) {
    if (workspace.viewport.isSettled())
      points->setText(count > 0 ? QObject::tr("%L1 points in view").arg(count) : QString());
  });
}

}  // namespace lucerna::app::gui
