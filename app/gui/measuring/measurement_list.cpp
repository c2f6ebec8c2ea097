#include "app/gui/measuring/measurement_list.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

MeasurementList::MeasurementList(Workspace& workspace, MeasureOverlay& overlay)
    : workspace_(workspace), overlay_(overlay), commands_(new QMenu(this)) {
  setObjectName("measurementList");
  setAccessibleName(tr("Measurements"));
  setColumnCount(2);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setSelectionMode(ExtendedSelection);
  setEditTriggers(NoEditTriggers);
  header()->setSectionResizeMode(QHeaderView::Stretch);

  const auto add = [&](const char* name, const char* picture, const QString& text,
                       std::function<void()> run) {
    workspace.addAction(*commands_, name, text, {}, std::move(run))->setIcon(icon(picture));
  };
  add("copyMeasurements", "copyResult", tr("Copy the Figures"), [this] {
    QStringList lines;
    for (const QTreeWidgetItem* row : selectedItems())
      lines << row->text(0) + ": " + row->data(1, Qt::UserRole).toString();
    QApplication::clipboard()->setText(lines.join('\n'));
  });
  add("attachMeasurements", "attach", tr("Attach to the Chosen Annotation"), [this] {
    changeChosen(tr("Attach Measurement"), [this](std::optional<Measurement>& one) {
      one->annotation = workspace_.document.chosen()->id;
    });
  });
  add("detachMeasurements", "detach", tr("Detach from Its Annotation"), [this] {
    changeChosen(tr("Detach Measurement"), [](std::optional<Measurement>& one) { one->annotation.reset(); });
  });
  add("deleteMeasurements", "delete", tr("Delete"), [this] {
    changeChosen(tr("Delete Measurement"), [](std::optional<Measurement>& one) { one.reset(); });
  });

  // Later, since the list is made again under the view that is calling.
  connect(&workspace.document, &Document::measurementsChanged, this, &MeasurementList::list,
          Qt::QueuedConnection);
  connect(&workspace.document, &Document::chosenChanged, this, &MeasurementList::follow);
  connect(this, &QTreeWidget::itemSelectionChanged, this, &MeasurementList::follow);
  connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) { takeEdit(*row); });
  connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row) { editItem(row); });
  follow();
}

// Or these keys would take the annotation that is chosen.
bool MeasurementList::event(QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
    return QTreeWidget::event(event);
  const auto& key = *static_cast<QKeyEvent*>(event);
  if (!key.matches(QKeySequence::Delete) && key.key() != Qt::Key_F2) return QTreeWidget::event(event);
  event->accept();
  if (event->type() != QEvent::KeyPress || currentItem() == nullptr) return true;
  key.key() == Qt::Key_F2 ? editItem(currentItem()) : workspace_.action("deleteMeasurements")->trigger();
  return true;
}

const Measurement* MeasurementList::measurementOf(const QTreeWidgetItem* row) const {
  return workspace_.document.notes().measurements.find(
      annotations::MeasurementId::parse(row->data(0, Qt::UserRole).toString().toStdString()));
}

void MeasurementList::list() {
  std::set<QString> chosen;
  for (const QTreeWidgetItem* row : selectedItems()) chosen.insert(row->data(0, Qt::UserRole).toString());
  const World& world = workspace_.document.site().world;
  {
    const QSignalBlocker quiet(this);
    clear();
    for (const Measurement& measurement : workspace_.document.notes().measurements.all()) {
      auto* row = new QTreeWidgetItem(this, {QString::fromStdString(measurement.name).simplified(),
                                             QString::fromStdString(headlineOf(measurement, world))});
      const QString id = QString::fromStdString(measurement.id.text());
      const QString summary = QString::fromStdString(summaryOf(measurement, world));
      row->setData(0, Qt::UserRole, id);
      row->setData(1, Qt::UserRole, summary);
      row->setToolTip(1, summary);
      row->setFlags(row->flags().setFlag(Qt::ItemIsEditable, !workspace_.document.isReadOnly()));
      row->setCheckState(0, measurement.visible ? Qt::Checked : Qt::Unchecked);
      if (chosen.contains(id))
        setCurrentItem(row, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
  }
  follow();
}

void MeasurementList::follow() {
  const Document& document = workspace_.document;
  const Measurement* first = selectedItems().isEmpty() ? nullptr : measurementOf(selectedItems().front());
  overlay_.setCurrent(first != nullptr ? std::optional(first->id) : std::nullopt);
  const bool mayChange = first != nullptr && !document.isReadOnly();
  const std::array applies{first != nullptr, mayChange && document.chosen() != nullptr,
                           mayChange && first->annotation, mayChange};
  for (int index = 0; index < std::ssize(applies); ++index)
    commands().at(index)->setEnabled(applies.at(index));
}

void MeasurementList::takeEdit(const QTreeWidgetItem& row) {
  const Measurement* before = measurementOf(&row);
  if (before == nullptr) return;
  Measurement after = *before;
  after.visible = row.checkState(0) == Qt::Checked;
  if (after.visible == before->visible) after.name = row.text(0).trimmed().toStdString();
  const QString action = after.visible == before->visible ? tr("Rename Measurement") : tr("Show and Hide");
  workspace_.banner.attempt([&] { workspace_.edits.apply({.measurements = {{*before, after}}}, action); });
  QMetaObject::invokeMethod(this, &MeasurementList::list, Qt::QueuedConnection);
}

void MeasurementList::changeChosen(const QString& action,
                                   const std::function<void(std::optional<Measurement>&)>& change) {
  Changes changes;
  for (const QTreeWidgetItem* row : selectedItems()) {
    if (const Measurement* one = measurementOf(row))
      change(changes.measurements.emplace_back(*one, *one).after);
  }
  workspace_.edits.apply(changes, action);
}

}  // namespace lucerna::app::gui
