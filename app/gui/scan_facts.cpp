#include "app/gui/scan_facts.h"

#include <QObject>

namespace lucerna::app::gui {
namespace {

QString systemOf(const cloud::Units& units, const std::string& crsName) {
  if (crsName.empty()) return QObject::tr("No coordinate system, so taken to be in metres");
  const QString unit = units.vertical == units.horizontal ? QString::fromStdString(units.horizontal)
                                                          : QObject::tr("%1, and %2 for heights")
                                                                .arg(QString::fromStdString(units.horizontal),
                                                                     QString::fromStdString(units.vertical));
  return QObject::tr("%1; unit: %2").arg(QString::fromStdString(crsName), unit);
}

}  // namespace

QString factsOf(const SiteScan& scan) {
  const cloud::ScanInfo& info = scan.placed.scan->info();
  const Vector metres = info.bounds.sizes().cwiseProduct(scan.placed.metresPerUnit());
  return QObject::tr("%L1 points\n%L2 × %L3 × %L4 m\n%5")
      .arg(info.points)
      .arg(metres.x(), 0, 'f', 2)
      .arg(metres.y(), 0, 'f', 2)
      .arg(metres.z(), 0, 'f', 2)
      .arg(systemOf(scan.units, scan.crsName));
}

QString reportOn(const PreparedScan& scan) {
  const SiteScan opened = Site::ofScan(scan.record.folder).scans.front();
  const QString skipped =
      scan.counts.skipped > 0
          ? QObject::tr("%L1 skipped for lack of valid coordinates").arg(scan.counts.skipped)
          : QObject::tr("none skipped");
  return QObject::tr("%2: %L1 points kept, %3. %4.")
      .arg(scan.counts.points)
      .arg(QString::fromStdString(scan.record.name), skipped, systemOf(opened.units, opened.crsName));
}

}  // namespace lucerna::app::gui
