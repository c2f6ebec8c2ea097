#pragma once

#include <QWidget>
#include <functional>

#include "core/progress.h"

namespace lucerna::app::gui {

/// Long work in the background, each piece with a progress bar and a button that cancels it.
/// Destroying this cancels them all and waits.
class Jobs : public QWidget {
  Q_OBJECT

public:
  /// Runs on the GUI thread once the work has succeeded.
  using Finish = std::function<void()>;

  Jobs();

  void start(const QString& title, std::function<Finish(Progress&)> work);
  [[nodiscard]] bool isIdle() const { return running_ == 0; }

Q_SIGNALS:
  void idleChanged();
  void failed(const QString& message);

private:
  int running_ = 0;
};

}  // namespace lucerna::app::gui
