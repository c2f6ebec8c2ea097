#pragma once

#include "app/gui/document/document.h"

namespace lucerna::app::gui {

/// How the view shows the scans for the moment: one of them alone, or in the colours of a field. None of this
/// is an edit. It gives way when the user shows, hides or colours the scans in the project.
class ScanDisplay : public QObject {
  Q_OBJECT

public:
  explicit ScanDisplay(const Document& document);

  /// The open scans, as they are to be drawn.
  [[nodiscard]] std::vector<cloud::PlacedScan> placed() const;

  /// `other` stands by.
  void showAlone(ScanId scan, std::optional<ScanId> other);
  void showAll();
  [[nodiscard]] std::optional<ScanId> alone() const { return alone_; }
  [[nodiscard]] std::optional<ScanId> standingBy() const { return standingBy_; }

  /// One scan at a time has other colours than its own.
  void recolour(ScanId scan, std::shared_ptr<const cloud::Colouring> colouring);
  void restoreColours();
  [[nodiscard]] std::optional<ScanId> recoloured() const { return recoloured_; }

Q_SIGNALS:
  /// Also when the site has.
  void changed();

private:
  struct Look {
    bool visible;
    std::string colouredBy;
  };

  void followSite();

  const Document& document_;
  std::map<ScanId, Look> looks_;  ///< Of the open scans, as the project last had them.
  std::optional<ScanId> alone_;
  std::optional<ScanId> standingBy_;
  std::optional<ScanId> recoloured_;
  std::shared_ptr<const cloud::Colouring> colouring_;
};

}  // namespace lucerna::app::gui
