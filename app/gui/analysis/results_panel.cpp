#include "app/gui/analysis/results_panel.h"

#include <QDateTime>
#include <QDockWidget>
#include <QGridLayout>

#include "app/gui/analysis/gallery_list.h"
#include "app/gui/analysis/plain_label.h"
#include "app/gui/analysis/view_plate.h"

namespace lucerna::app::gui {
namespace {

QString noticeOn(analysis::Standing standing) {
  switch (standing) {
    case analysis::Standing::ScanMoved:
      return ResultsPanel::tr(
          "A scan has moved since this was found. Run it again for values that hold now.");
    case analysis::Standing::ScanReplaced:
      return ResultsPanel::tr("A scan has other points than it had when this was found. Run it again.");
    case analysis::Standing::ScanMissing:
      return ResultsPanel::tr("A scan that this was found on is missing.");
    case analysis::Standing::Current: break;
  }
  return {};
}

}  // namespace

ResultsPanel::ResultsPanel(Workspace& workspace, Results& results, ShownField& shown, const ToolMenu& tools)
    : workspace_(workspace),
      results_(results),
      shown_(shown),
      tools_(tools),
      notice_(noticeLabel("resultNotice")) {
  setObjectName("results");
  layOut();
  dock();
  connect(list_, &QComboBox::activated, this,
          [this](int row) { results_.open(listed_.at(row), Results::Opening::WithField); });
  connect(fields_, &QComboBox::activated, this, [this](int row) {
    workspace_.banner.attempt(
        [&] { shown_.show(row > 0 ? std::optional<std::size_t>(row - 1) : std::nullopt); });
    showField();
  });
  connect(&workspace.document, &Document::resultsChanged, this, &ResultsPanel::list);
  connect(&results, &Results::changed, this, &ResultsPanel::showOpen);
  connect(&shown, &ShownField::changed, this, &ResultsPanel::showField);
  showOpen();
}

void ResultsPanel::layOut() {
  setMinimumSize(300, 200);
  list_->setObjectName("resultList");
  list_->setAccessibleName(tr("Results"));
  fields_->setObjectName("shownField");
  fields_->setAccessibleName(tr("Colours"));
  for (QComboBox* box : {list_, fields_}) {
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setFocusPolicy(Qt::TabFocus);  // The view keeps its keys.
  }
  page_->setPlaceholderText(tr("The tools in the Analysis menu put their results here."));

  auto* controls = new QGridLayout(fieldControls_);
  controls->setContentsMargins({});
  controls->addWidget(fields_, 0, 0, 1, 2);
  for (const char* name : {"annotatePatch", "measureRegion"}) {
    QToolButton* button = buttonFor(workspace_.action(name));
    button->setAutoRaise(false);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controls->addWidget(button, 1, controls->count() - 1);
  }
  auto* actions = new QHBoxLayout;
  for (const char* name : {"copyResult", "exportResult", "resultReport", "runAgain", "deleteResult"})
    actions->addWidget(buttonFor(workspace_.action(name)));
  actions->insertStretch(4);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 6, 6, 2);
  for (QWidget* part : std::initializer_list<QWidget*>{list_, notice_, fieldControls_, page_})
    column->addWidget(part);
  column->insertWidget(column->indexOf(page_), new GalleryList(workspace_, results_), 3);
  column->setStretchFactor(page_, 1);
  column->addLayout(actions);
}

void ResultsPanel::dock() {
  workspace_.addPanel(this, tr("Results"), Qt::RightDockWidgetArea);
  dock_ = qobject_cast<QDockWidget*>(parentWidget());
  auto* details = workspace_.window.findChild<QDockWidget*>("detailsDock");
  workspace_.window.tabifyDockWidget(details, dock_);
  dock_->hide();
  connect(dock_, &QDockWidget::visibilityChanged, this, [this](bool isInFront) {
    isInFront_ = isInFront;
    openNewest();
  });
  connect(&results_, &Results::presented, this, [this] {
    dock_->show();
    dock_->raise();
  });
  const Document& document = workspace_.document;
  connect(&document, &Document::opened, this, [this, &document, details] {
    dock_->setVisible(!document.notes().results.all().empty());
    details->raise();
  });
  using Chosen = std::tuple<std::set<AnnotationId>, const Group*, const SiteScan*, const ProjectMesh*>;
  connect(&document, &Document::chosenChanged, this, [&document, details, before = Chosen()]() mutable {
    const Chosen now{document.allChosen(), document.chosenGroup(), document.chosenScan(),
                     document.chosenMesh()};
    if (std::exchange(before, now) != now && now != Chosen()) details->raise();
  });
}

void ResultsPanel::list() {
  std::vector<KeptResult> all = workspace_.document.notes().results.copy();
  std::ranges::reverse(all);
  std::ranges::stable_sort(all, std::greater(), [](const KeptResult& result) { return result.created.time; });
  list_->clear();
  listed_.resize(all.size());
  std::ranges::transform(all, listed_.begin(), &KeptResult::id);
  for (const KeptResult& result : all) {
    const auto time = QDateTime::fromSecsSinceEpoch(result.created.time.time_since_epoch().count());
    const QString when = time.date() == QDate::currentDate()
                             ? time.toString("HH:mm")
                             : locale().toString(time.date(), QLocale::ShortFormat);
    list_->addItem(when + "  ·  " + QString::fromStdString(result.name));
  }
  const auto open =
      results_.kept() != nullptr ? std::ranges::find(listed_, results_.kept()->id) : listed_.end();
  list_->setCurrentIndex(open != listed_.end() ? static_cast<int>(open - listed_.begin()) : -1);
  openNewest();
}

void ResultsPanel::openNewest() {
  if (isInFront_ && results_.kept() == nullptr && !listed_.empty())
    results_.open(listed_.front(), Results::Opening::Quietly);
}

void ResultsPanel::showOpen() {
  const KeptResult* kept = results_.kept();
  list();
  setNotice(*notice_, kept != nullptr ? noticeOn(results_.standing()) : QString());
  fields_->clear();
  fieldControls_->setVisible(kept != nullptr && !results_.findings()->result.fields.empty());
  if (kept == nullptr) return page_->clear();
  const Findings& findings = *results_.findings();
  page_->present(*kept, findings, tools_.find(kept->tool));
  fields_->addItem(tr("True colours"));
  for (const plugins::Field& field : findings.result.fields)
    fields_->addItem(QString::fromStdString(field.title));
  showField();
}

void ResultsPanel::showField() {
  fields_->setCurrentIndex(shown_.index() ? static_cast<int>(*shown_.index()) + 1 : 0);
}

}  // namespace lucerna::app::gui
