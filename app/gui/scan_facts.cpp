#include "app/gui/scan_facts.h"

#include <QObject>

namespace lucerna::app::gui {

QString factsOf(const SiteScan& scan) {
  const cloud::ScanInfo& info = scan.placed.scan->info();
  const Vector metres = info.bounds.sizes().cwiseProduct(scan.placed.metresPerUnit());
  return QObject::tr("%L1 points\n%L2 × %L3 × %L4 m")
      .arg(info.points)
      .arg(metres.x(), 0, 'f', 2)
      .arg(metres.y(), 0, 'f', 2)
      .arg(metres.z(), 0, 'f', 2);
}

QString reportOn(const PreparedScan& scan) {
  return QString::fromStdString(scan.record.name);
}

}  // namespace lucerna::app::gui
