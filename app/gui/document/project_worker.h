#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <mutex>

#include "db/project.h"

namespace lucerna::app::gui {

/// The one thread that uses a project, so that the window never waits for the database.
class ProjectWorker : public QObject {
  Q_OBJECT

public:
  using Task = std::function<void(db::Project&)>;
  /// Runs on the GUI thread.
  using Reply = std::function<void()>;

  explicit ProjectWorker(db::Project project);
  ~ProjectWorker() override;

  /// Writes run in order, and before any waiting read. One that fails is kept, with all after it, and tried
  /// again until it succeeds.
  void write(Task task);
  /// `after` runs whether the query succeeded or not.
  void read(std::function<Reply(db::Project&)> query, Reply after = {});

  [[nodiscard]] bool isSaved() const { return unsaved_ == 0; }
  /// Runs `task` once, after all writes. The result throws what it, or one of those, threw.
  [[nodiscard]] std::future<void> afterWrites(Task task);
  /// Waits for all writes, and brings the folder up to date. Throws Error if either fails.
  void flush();

Q_SIGNALS:
  void savedChanged();
  void failed(const QString& message);
  /// Saving works again after this failure.
  void recovered(const QString& message);

private:
  void runWrites();
  void startWrites();
  void report(const std::string& failure);

  db::Project project_;
  std::mutex mutex_;  ///< For `writes_`, which has the order: the pool does not always keep it.
  std::deque<Task> writes_;
  std::string lastFailure_;  ///< Only the thread touches it.
  std::atomic<std::size_t> unsaved_ = 0;
  std::atomic<bool> closing_ = false;
  QTimer retry_;
  QThreadPool thread_;
};

}  // namespace lucerna::app::gui
