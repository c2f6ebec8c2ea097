// The row of a dialog that chooses a library of shapes.

#include <QComboBox>
#include <QFileDialog>

#include "app/gui/analysis/rows.h"
#include "app/gui/paths.h"

namespace lucerna::app::gui {
namespace {

/// Lists the project's libraries, the folders chosen so far, and last the way to another.
class LibraryBox final : public QComboBox {
public:
  explicit LibraryBox(const std::function<void()>& edited) {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addItem(QObject::tr("A folder…"));
    for (const std::string_view word : analysis::projectLibraries) choose(std::string(word));
    connect(this, &QComboBox::activated, this, [this, edited](int index) {
      const QString word =
          index + 1 < count()
              ? currentData().toString()
              : QFileDialog::getExistingDirectory(this, QObject::tr("Choose a Folder of Meshes and Scans"));
      choose(word.isEmpty() ? chosen_ : toPath(word).string());
      edited();
    });
  }

  [[nodiscard]] const std::string& chosen() const { return chosen_; }

  void choose(std::string word) {
    chosen_ = std::move(word);
    if (findData(toText(chosen_)) < 0) insertItem(count() - 1, libraryTitle(chosen_), toText(chosen_));
    setCurrentIndex(findData(toText(chosen_)));
  }

private:
  std::string chosen_;
};

}  // namespace

QString libraryTitle(const std::string& word) {
  if (word == "project") return QObject::tr("All of this project");
  if (word == "regions") return QObject::tr("This project's regions");
  if (word == "meshes") return QObject::tr("This project's meshes");
  return QObject::tr("The folder %1").arg(QDir(toText(word)).dirName());
}

Row libraryRow(const RowContext& context, const analysis::Input& input) {
  auto* box = new LibraryBox(context.edited);
  return {box, [=](Request& request) { setArgument(request, input, box->chosen()); },
          [=](const Request& request) {
            box->choose(
                argumentOf<std::string>(request, input).value_or(std::string(analysis::projectLibraries[0])));
          }};
}

}  // namespace lucerna::app::gui
