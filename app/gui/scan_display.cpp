#include "app/gui/scan_display.h"

namespace lucerna::app::gui {

ScanDisplay::ScanDisplay(const Document& document) : document_(document) {
  connect(&document, &Document::siteChanged, this, &ScanDisplay::followSite);
  connect(&document, &Document::opened, this, &ScanDisplay::showAll);
  connect(&document, &Document::opened, this, &ScanDisplay::restoreColours);
}

std::vector<cloud::PlacedScan> ScanDisplay::placed() const {
  std::vector<cloud::PlacedScan> scans = document_.site().placed();
  for (cloud::PlacedScan& scan : scans) {
    if (alone_) scan.visible = scan.id == alone_;
    scan.standsBy = scan.id == standingBy_;
    if (scan.id == recoloured_) scan.colouring = colouring_;
  }
  return scans;
}

void ScanDisplay::showAlone(ScanId scan, std::optional<ScanId> other) {
  if (!looks_.contains(scan)) return;
  alone_ = scan;
  standingBy_ = other && other != scan && looks_.contains(*other) ? other : std::nullopt;
  Q_EMIT changed();
}

void ScanDisplay::showAll() {
  standingBy_.reset();
  if (std::exchange(alone_, {})) Q_EMIT changed();
}

void ScanDisplay::recolour(ScanId scan, std::shared_ptr<const cloud::Colouring> colouring) {
  recoloured_ = scan;
  colouring_ = std::move(colouring);
  Q_EMIT changed();
}

void ScanDisplay::restoreColours() {
  colouring_.reset();
  if (std::exchange(recoloured_, {})) Q_EMIT changed();
}

void ScanDisplay::followSite() {
  const std::map<ScanId, Look> before = std::exchange(looks_, {});
  for (const cloud::PlacedScan& scan : document_.site().placed())
    looks_[scan.id] = {scan.visible, scan.colouring->by()};

  const bool sameAreVisible = std::ranges::equal(before, looks_, [](const auto& a, const auto& b) {
    return a.first == b.first && a.second.visible == b.second.visible;
  });
  if (!sameAreVisible) alone_ = standingBy_ = std::nullopt;
  if (recoloured_ && (!looks_.contains(*recoloured_) || !before.contains(*recoloured_) ||
                      looks_.at(*recoloured_).colouredBy != before.at(*recoloured_).colouredBy)) {
    recoloured_.reset();
    colouring_.reset();
  }
  Q_EMIT changed();
}

}  // namespace lucerna::app::gui
