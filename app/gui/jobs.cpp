#include "app/gui/jobs.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>
#include <future>

#include "app/gui/icons.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

class Job final : public QWidget {
public:
  Job(const QString& title, std::function<Jobs::Finish(Progress&)> work, std::function<void(Job*)> onEnded)
      : title_(title), label_(new QLabel(title)) {
    label_->setTextFormat(Qt::PlainText);
    bar_->setFixedSize(140, 10);
    bar_->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setIcon(icon("close"));
    cancel->setToolTip(Jobs::tr("Cancel"));
    cancel->setAutoRaise(true);
    connect(cancel, &QToolButton::clicked, this, [this] { progress_.cancel(); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{label_, bar_, cancel}) row->addWidget(part);

    connect(&ticker_, &QTimer::timeout, this, &Job::showProgress);
    ticker_.start(std::chrono::milliseconds(200));
    result_ = std::async(std::launch::async, [this, work = std::move(work), onEnded = std::move(onEnded)] {
      const auto tell =
          qScopeGuard([&] { QMetaObject::invokeMethod(this, [this, onEnded] { onEnded(this); }); });
      return work(progress_);
    });
  }
  ~Job() override { progress_.cancel(); }

  /// Throws what the work threw.
  Jobs::Finish result() { return result_.get(); }

private:
  void showProgress() {
    const Progress::State state = progress_.state();
    if (!state.stage.empty()) label_->setText(title_ + ": " + QString::fromStdString(state.stage).toLower());
    bar_->setValue(static_cast<int>(100 * state.fraction));
  }

  QString title_;
  QLabel* label_;
  QProgressBar* bar_ = new QProgressBar;
  QTimer ticker_;
  Progress progress_;
  std::future<Jobs::Finish> result_;  ///< Its end waits for the work.
};

}  // namespace

Jobs::Jobs() {
  (new QHBoxLayout(this))->setContentsMargins({});
}

void Jobs::start(const QString& title, std::function<Finish(Progress&)> work) {
  ++running_;
  Q_EMIT idleChanged();
  layout()->addWidget(new Job(title, std::move(work), [this](Job* job) {
    job->hide();
    job->deleteLater();
    const auto ended = qScopeGuard([this] {
      --running_;
      Q_EMIT idleChanged();
    });
    try {
      job->result()();
    } catch (const Cancelled&) {
      return;
    } catch (const std::exception& error) {
      Q_EMIT failed(QString::fromUtf8(error.what()));
    }
  }));
}

}  // namespace lucerna::app::gui
