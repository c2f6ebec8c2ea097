#include "app/gui/analysis/flick.h"

#include <QGridLayout>
#include <QLabel>

#include "app/gui/analysis/view_plate.h"

namespace lucerna::app::gui {
namespace {

void flick(Workspace& workspace) {
  ScanDisplay& display = workspace.display;
  if (display.standingBy()) return display.showAlone(*display.standingBy(), display.alone());
  std::vector<ScanId> pair = likelyScans(workspace.document.site(), 2);
  const SiteScan* chosen = workspace.document.chosenScan();
  if (chosen != nullptr && chosen->isOpen() && chosen->record.id != pair[0]) pair[1] = chosen->record.id;
  if (display.alone() && display.alone() != pair[0]) return display.showAlone(pair[0], display.alone());
  if (display.alone()) std::swap(pair[0], pair[1]);
  display.showAlone(pair[0], pair[1]);
}

void addNamePlate(Workspace& workspace, QAction* flicking, QAction* showAll) {
  auto* plate = new ViewPlate("flickPlate");
  auto* name = new QLabel;
  name->setObjectName("shownScan");
  name->setTextFormat(Qt::PlainText);
  name->setStyleSheet("font-weight: bold");
  auto* row = new QHBoxLayout(plate);
  row->setContentsMargins(10, 3, 3, 3);
  row->setSpacing(2);
  row->addWidget(name);
  row->addSpacing(6);
  row->addWidget(buttonFor(flicking));
  row->addWidget(buttonFor(showAll));
  workspace.overlay.addWidget(plate, 1, 0, 1, 2, Qt::AlignLeft | Qt::AlignBottom);
  QObject::connect(&workspace.display, &ScanDisplay::changed, plate, [&workspace, plate, name] {
    const Site& site = workspace.document.site();
    const std::optional<ScanId> alone = workspace.display.alone();
    plate->setVisible(alone && site.scans.size() > 1);
    if (!alone) return;
    name->setText(name->fontMetrics().elidedText(QString::fromStdString(site.find(*alone)->record.name),
                                                 Qt::ElideMiddle, 220));
  });
}

}  // namespace

std::vector<ScanId> likelyScans(const Site& site, std::size_t count) {
  std::vector<cloud::PlacedScan> open = site.placed();
  std::ranges::stable_partition(open, &cloud::PlacedScan::visible);
  std::vector<ScanId> ids(std::min(count, open.size()));
  std::ranges::transform(std::span(open).first(ids.size()), ids.begin(), &cloud::PlacedScan::id);
  std::ranges::sort(ids, {}, [&](ScanId id) { return site.find(id); });
  return ids;
}

void addFlicking(Workspace& workspace) {
  QMenu& menu = workspace.analysisMenu;
  QAction* flicking = workspace.addAction(menu, "flick", QObject::tr("&Flick Between Scans"), Qt::Key_C,
                                          [&workspace] { flick(workspace); });
  QAction* showAll =
      workspace.addAction(menu, "showScansTogether", QObject::tr("Show Scans &Together"),
                          Qt::SHIFT | Qt::Key_C, [&workspace] { workspace.display.showAll(); });
  const auto follow = [&workspace, flicking, showAll] {
    flicking->setEnabled(likelyScans(workspace.document.site(), 2).size() == 2);
    showAll->setEnabled(workspace.display.alone().has_value());
  };
  follow();
  QObject::connect(&workspace.display, &ScanDisplay::changed, flicking, follow);
  addNamePlate(workspace, flicking, showAll);
}

}  // namespace lucerna::app::gui
