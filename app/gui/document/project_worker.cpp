#include "app/gui/document/project_worker.h"

namespace lucerna::app::gui {
namespace {

constexpr int beforeReads = 1;

}  // namespace

ProjectWorker::ProjectWorker(db::Project project) : project_(std::move(project)) {
  thread_.setMaxThreadCount(1);
  connect(&retry_, &QTimer::timeout, this, [this] {
    if (!isSaved()) startWrites();
  });
  retry_.start(std::chrono::seconds(2));
}

ProjectWorker::~ProjectWorker() {
  closing_ = true;
  thread_.waitForDone();
}

void ProjectWorker::write(Task task) {
  ++unsaved_;
  Q_EMIT savedChanged();
  {
    const std::scoped_lock lock(mutex_);
    writes_.push_back(std::move(task));
  }
  startWrites();
}

void ProjectWorker::read(std::function<Reply(db::Project&)> query, Reply after) {
  thread_.start([this, query = std::move(query), after = std::move(after)] {
    if (closing_) return;
    try {
      QMetaObject::invokeMethod(this, query(project_));
      if (const auto failure = project_.folderFailure()) report(*failure);
    } catch (const std::exception& error) {
      report(error.what());
    }
    if (after) QMetaObject::invokeMethod(this, after);
  });
}

std::future<void> ProjectWorker::afterWrites(Task task) {
  const auto packaged = std::make_shared<std::packaged_task<void()>>([this, task = std::move(task)] {
    runWrites();
    task(project_);
  });
  std::future<void> done = packaged->get_future();
  thread_.start([packaged] { (*packaged)(); }, beforeReads);
  return done;
}

void ProjectWorker::flush() {
  afterWrites(&db::Project::flush).get();
}

void ProjectWorker::startWrites() {
  const auto attempt = [this] {
    try {
      runWrites();
    } catch (const std::exception& error) {
      report(std::string("Your last changes are not saved yet, and Lucerna keeps trying. ") + error.what());
    }
  };
  thread_.start(attempt, beforeReads);
}

void ProjectWorker::runWrites() {
  for (std::unique_lock lock(mutex_); !writes_.empty();) {
    const Task& next = writes_.front();
    lock.unlock();
    next(project_);
    lock.lock();
    writes_.pop_front();
    if (!lastFailure_.empty()) Q_EMIT recovered(QString::fromStdString(std::exchange(lastFailure_, {})));
    if (--unsaved_ == 0) Q_EMIT savedChanged();
  }
}

void ProjectWorker::report(const std::string& failure) {
  if (std::exchange(lastFailure_, failure) != failure) Q_EMIT failed(QString::fromStdString(failure));
}

}  // namespace lucerna::app::gui
