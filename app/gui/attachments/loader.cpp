#include "app/gui/attachments/loader.h"

#include <QPromise>
#include <QThreadPool>

namespace lucerna::app::gui {

Loader::Loader(std::function<void(const QString&)> onFailure) : onFailure_(std::move(onFailure)) {
  QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] {
    // Taking the result would leave the future unfinished, for the promise's end to finish a second time.
    const Finish finish = watcher_.result();
    finish();
    isBusy_ = false;
    startNext();
  });
}

void Loader::request(Work work) {
  next_ = std::move(work);
  startNext();
}

void Loader::startNext() {
  if (isBusy_ || !next_) return;
  isBusy_ = true;
  const auto promise = std::make_shared<QPromise<Finish>>();
  promise->start();
  watcher_.setFuture(promise->future());
  QThreadPool::globalInstance()->start([this, promise, work = std::exchange(next_, {})] {
    try {
      promise->addResult(work());
    } catch (const std::exception& error) {
      promise->addResult(Finish([this, message = QString::fromUtf8(error.what())] { onFailure_(message); }));
    }
    promise->finish();
  });
}

}  // namespace lucerna::app::gui
