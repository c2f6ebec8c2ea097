#pragma once

#include <QFutureWatcher>
#include <functional>

namespace lucerna::app::gui {

/// Runs one piece of work at a time off the GUI thread. Of those that wait, only the newest is kept.
/// Its end waits for nothing, so work must own all that it uses; only its Finish may touch the owner.
class Loader {
public:
  using Finish = std::function<void()>;
  using Work = std::function<Finish()>;

  /// `onFailure` gets the message of what work has thrown.
  explicit Loader(std::function<void(const QString&)> onFailure);

  void request(Work work);
  [[nodiscard]] bool isIdle() const { return !isBusy_; }

private:
  void startNext();

  std::function<void(const QString&)> onFailure_;
  Work next_;
  bool isBusy_ = false;
  QFutureWatcher<Finish> watcher_;
};

}  // namespace lucerna::app::gui
