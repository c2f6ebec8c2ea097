#pragma once

#include <QThreadPool>

#include "app/gui/document/document.h"
#include "app/guidance.h"

namespace lucerna::app::gui {

/// Keeps the guidance true to the document. The graph follows an edit at once, and its links to the
/// annotations follow on a worker.
class Wayfinder : public QObject {
  Q_OBJECT

public:
  explicit Wayfinder(Document& document);
  ~Wayfinder() override;

  [[nodiscard]] const Network& network() const { return *network_; }
  /// While that worker is busy, it is of the graph as it was.
  [[nodiscard]] const Guidance& guidance() const { return *guidance_; }
  [[nodiscard]] bool isIdle() const { return !isWorking_; }
  /// Has the walls read even while there is no graph.
  void wantWalls();

Q_SIGNALS:
  void networkChanged();
  void guidanceChanged();
  void failed(const QString& message);

private:
  void followGraph();
  void update();

  Document& document_;
  std::shared_ptr<const Network> network_;
  std::shared_ptr<const cloud::Occupancy> space_;  ///< Null until it is read for the scans as they stand.
  std::shared_ptr<const Guidance> guidance_;
  std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();  ///< Cancelled when the scans change.
  bool wantsWalls_ = false;
  bool isWorking_ = false;
  bool isStale_ = false;
  QThreadPool thread_;
};

}  // namespace lucerna::app::gui
