// The rows of a dialog that choose among the scans and the regions of the project.

#include <QComboBox>
#include <QKeyEvent>
#include <QStylePainter>

#include "app/gui/analysis/flick.h"
#include "app/gui/analysis/rows.h"

namespace lucerna::app::gui {
namespace {

/// Lists the open scans, and keeps to the chosen one while that is among them.
class ScanBox final : public QComboBox {
public:
  ScanBox(const Document& document, std::size_t place, std::size_t count)
      : document_(document), place_(place), count_(count) {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(&document, &Document::siteChanged, this, [this] { choose(chosen()); });
  }

  [[nodiscard]] std::optional<ScanId> chosen() const {
    return currentIndex() < 0 ? std::nullopt
                              : std::optional(ScanId::parse(currentData().toString().toStdString()));
  }

  /// Without one, or if it is gone, the likely one.
  void choose(std::optional<ScanId> wanted) {
    const Site& site = document_.site();
    const std::vector<ScanId> likely = likelyScans(site, count_);
    const SiteScan* found = wanted ? site.find(*wanted) : nullptr;
    if (found == nullptr || !found->isOpen())
      wanted = place_ < likely.size() ? std::optional(likely[place_]) : std::nullopt;
    clear();
    for (const SiteScan& scan : site.scans) {
      if (scan.isOpen())
        addItem(QString::fromStdString(scan.record.name), QString::fromStdString(scan.record.id.text()));
    }
    setCurrentIndex(wanted ? findData(QString::fromStdString(wanted->text())) : -1);
  }

private:
  const Document& document_;
  std::size_t place_;
  std::size_t count_;
};

/// Its list has a check mark for each region, and its face names those that are checked.
class RegionsBox final : public QComboBox {
public:
  RegionsBox(const RowContext& context, QString withoutAny)
      : document_(context.workspace.document), withoutAny_(std::move(withoutAny)) {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, [this, edited = context.edited](int index) {
      if (index == 0) {
        chosen.clear();
      } else if (const auto id = AnnotationId::parse(itemData(index).toString().toStdString());
                 chosen.erase(id) == 0) {
        chosen.insert(id);
      }
      update();
      edited();
    });
  }

  /// Of the chosen annotations, those that still have one.
  [[nodiscard]] std::vector<analysis::Region> regions() const {
    std::vector<analysis::Region> found;
    for (const AnnotationId id : chosen) {
      const Annotation* note = document_.find(id);
      if (note == nullptr || !note->region) continue;
      found.push_back(analysis::Region::of(*note, std::ranges::count(document_.notes().annotations.all(),
                                                                     note->title, &Annotation::title) > 1));
    }
    std::ranges::sort(found, {}, &analysis::Region::title);
    return found;
  }

  void showPopup() override {
    clear();
    const auto add = [this](const QString& title, const QVariant& id, bool isChecked) {
      addItem(title, id);
      setItemData(count() - 1, isChecked ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
    };
    add(withoutAny_, {}, regions().empty());
    for (const Annotation& note : document_.notes().annotations.all()) {
      if (note.region)
        add(QString::fromStdString(note.title), QString::fromStdString(note.id.text()),
            chosen.contains(note.id));
    }
    QComboBox::showPopup();
  }

  std::set<AnnotationId> chosen;

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QStringList titles;
    for (const analysis::Region& region : regions()) titles << QString::fromStdString(region.title);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = fontMetrics().elidedText(titles.empty() ? withoutAny_ : titles.join(", "),
                                                  Qt::ElideRight, width() - 30);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
  }

  // Stepping through the list unseen would check each entry on the way.
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Down) return showPopup();
    event->ignore();
  }

private:
  const Document& document_;
  QString withoutAny_;
};

}  // namespace

Row scanRow(const RowContext& context, std::size_t place, std::size_t scanCount) {
  auto* box = new ScanBox(context.workspace.document, place, scanCount);
  QObject::connect(box, &QComboBox::activated, box, context.edited);
  return {box,
          [box](Request& request) {
            if (box->chosen()) request.scans.emplace_back(*box->chosen());
          },
          [box, place](const Request& request) {
            const ScanId* id =
                place < request.scans.size() ? std::get_if<ScanId>(&request.scans[place]) : nullptr;
            box->choose(id != nullptr ? std::optional(*id) : std::nullopt);
          }};
}

Row regionsRow(const RowContext& context, std::vector<analysis::Region> Request::* regions,
               const QString& withoutAny) {
  auto* box = new RegionsBox(context, withoutAny);
  return {box, [=](Request& request) { request.*regions = box->regions(); },
          [=](const Request& request) {
            box->chosen.clear();
            for (const analysis::Region& region : request.*regions) box->chosen.insert(region.id);
            box->update();
          }};
}

}  // namespace lucerna::app::gui
