#include "app/gui/measuring/measuring.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QVBoxLayout>

#include "app/gui/measuring/measure_tool.h"
#include "app/gui/measuring/measurement_list.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"
#include "app/measuring/export_measurements.h"

namespace lucerna::app::gui {
namespace {

void exportAllMeasurements(Workspace& workspace) {
  const Document& document = workspace.document;
  std::vector<ListedMeasurement> all;
  for (const Measurement& measurement : document.notes().measurements.all()) {
    const Annotation* annotation = measurement.annotation ? document.find(*measurement.annotation) : nullptr;
    all.push_back({measurement, annotation != nullptr ? annotation->title : ""});
  }
  const auto file = askWhereToSave(workspace.window, QObject::tr("Export Measurements"),
                                   toText(document.folder().filename()),
                                   {"CSV (*.csv)", "GeoJSON (*.geojson)", "DXF (*.dxf)"});
  if (!file) return;
  workspace.jobs->start(
      toText(file->filename()),
      [&workspace, all, file, world = document.site().world](Progress&) -> Jobs::Finish {
        return [&workspace, file,
                notice = exportMeasurements(all, world, *file, PendingPath::IfExists::Replace)] {
          notice.empty() ? workspace.banner.inform(QObject::tr("Wrote %1.").arg(toText(*file)))
                         : workspace.banner.warn(QString::fromStdString(notice));
        };
      });
}

}  // namespace

void addMeasuring(Workspace& workspace) {
  auto* menu = new QMenu(QObject::tr("&Measure"), &workspace.window);
  workspace.window.menuBar()->insertMenu(workspace.guideMenu.menuAction(), menu);
  auto* overlay = new MeasureOverlay(workspace);
  new MeasureTool(workspace, *menu, *overlay);
  menu->addSeparator();
  QAction* save = workspace.addAction(*menu, "exportMeasurements", QObject::tr("&Export Measurements…"), {},
                                      [&workspace] { exportAllMeasurements(workspace); });
  save->setEnabled(false);

  auto* panel = new QWidget;
  panel->setObjectName("measurements");
  auto* list = new MeasurementList(workspace, *overlay);
  auto* bar = new QToolBar;
  bar->setIconSize({18, 18});
  bar->addActions(list->commands());
  auto* column = new QVBoxLayout(panel);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(bar);
  column->addWidget(list);
  list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  workspace.addPanel(panel, QObject::tr("Measurements"), Qt::LeftDockWidgetArea);

  // It appears below the scene's panel with the first measurement.
  auto* dock = qobject_cast<QDockWidget*>(panel->parentWidget());
  dock->hide();
  QObject::connect(&workspace.document, &Document::measurementsChanged, dock, [&workspace, dock, save] {
    const bool hasAny = !std::ranges::empty(workspace.document.notes().measurements.all());
    if (hasAny && !save->isEnabled()) dock->show();
    save->setEnabled(hasAny);
  });
}

QWidget* newMeasurementsOfChosen(Document& document) {
  auto* label = new QLabel;
  label->setObjectName("annotationMeasurements");
  label->setTextFormat(Qt::PlainText);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  const auto show = [&document, label] {
    constexpr qsizetype mostLines = 4;
    QStringList lines;
    for (const Measurement& measurement : document.notes().measurements.all()) {
      if (document.chosen() != nullptr && measurement.annotation == document.chosen()->id)
        lines << QString::fromStdString(measurement.name + ": " +
                                        headlineOf(measurement, document.site().world))
                     .simplified();
    }
    label->setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : ""));
    label->setVisible(!lines.isEmpty());
  };
  for (const auto changed : {&Document::chosenChanged, &Document::measurementsChanged})
    QObject::connect(&document, changed, label, show);
  label->hide();
  return label;
}

}  // namespace lucerna::app::gui
