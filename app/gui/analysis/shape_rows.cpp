// The rows of a dialog that choose a mesh, a position or an orientation.

#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

#include "app/gui/analysis/point_picker.h"
#include "app/gui/analysis/rows.h"
#include "app/gui/meshes/mesh_actions.h"
#include "app/gui/paths.h"
#include "cloud/open_points.h"

namespace lucerna::app::gui {
namespace {

using analysis::ShapeChoice;

std::vector<std::filesystem::path> askForShape(QWidget& parent) {
  QString patterns = "*.obj *.stl *.off *.gltf *.glb";
  for (const std::string& extension : cloud::readableExtensions())
    patterns += " *" + QString::fromStdString(extension);
  const QString file = QFileDialog::getOpenFileName(
      &parent, QObject::tr("Choose a Shape"), {},
      QObject::tr("Meshes and scans (%1);;All files (*)").arg(patterns + ' ' + patterns.toUpper()));
  return file.isEmpty() ? std::vector<std::filesystem::path>() : std::vector{toPath(file)};
}

/// Lists the project's meshes, after its scans and before its regions if those will do, and last the way to a
/// file.
class ShapeBox final : public QComboBox {
public:
  ShapeBox(const RowContext& context, analysis::Input::Kind kind)
      : document_(context.workspace.document),
        takesScans_(kind == analysis::Input::Kind::MeshOrScan),
        takesAny_(kind == analysis::Input::Kind::Shape) {
    connect(&document_, &Document::annotationsChanged, this, [this] {
      if (takesAny_ && isVisible()) choose(chosen_);
    });
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto change : {&Document::siteChanged, &Document::meshesChanged})
      connect(&document_, change, this, [this] { choose(chosen_); });
    connect(this, &QComboBox::activated, this, [this, edited = context.edited](int index) {
      if (index < std::ssize(listed_)) {
        choose(listed_[index]);
      } else {
        const std::vector<std::filesystem::path> files = takesAny_ ? askForShape(*this) : askForMeshes(*this);
        choose(files.empty() ? chosen_ : files.front());
      }
      edited();
    });
  }

  [[nodiscard]] const std::optional<ShapeChoice>& chosen() const { return chosen_; }

  /// As it is now. Without one, or if it is gone, the likely one.
  void choose(std::optional<ShapeChoice> wanted) {
    clear();
    listed_.clear();
    for (const SiteScan& scan : document_.site().scans) {
      if (takesScans_ && scan.isOpen()) list(scan.record.name, scan.record.id);
    }
    std::optional<ShapeChoice> newestMesh;
    for (const ProjectMesh& mesh : document_.notes().meshes.all()) list(mesh.name, newestMesh.emplace(mesh));
    if (takesAny_) listOthers();
    if (!wanted && takesAny_) wanted = chosenShape(document_);
    if (!wanted && takesAny_) wanted = newestMesh;
    if (const auto* path = wanted ? std::get_if<std::filesystem::path>(&*wanted) : nullptr)
      list(path->filename(), *path);
    addItem(QObject::tr("A file…"));
    if (!wanted && !takesScans_ && document_.chosenMesh() != nullptr) wanted = *document_.chosenMesh();
    auto found =
        std::ranges::find_if(listed_, [&](const ShapeChoice& one) { return wanted && isSame(one, *wanted); });
    if (found == listed_.end()) {
      // An obstacle is not the first mesh, which is the likely body.
      const bool isSecond =
          takesScans_ && listed_.size() > 1 && std::holds_alternative<ProjectMesh>(listed_[0]);
      found = listed_.begin() + (isSecond ? 1 : 0);
    }
    chosen_ = listed_.empty() ? std::nullopt : std::optional(*found);
    setCurrentIndex(chosen_ ? static_cast<int>(found - listed_.begin()) : -1);
  }

protected:
  void showEvent(QShowEvent* event) override {
    if (takesAny_) choose(chosen_);
    QComboBox::showEvent(event);
  }

private:
  void listOthers() {
    std::map<std::string, int> titled;
    for (const Annotation& note : document_.notes().annotations.all()) ++titled[note.title];
    for (const Annotation& note : document_.notes().annotations.all()) {
      if (note.region) list(note.title, analysis::Region::of(note, titled[note.title] > 1));
    }
    for (const SiteScan& scan : document_.site().scans) {
      if (scan.isOpen()) list(scan.record.name, scan.record.id);
    }
  }

  static bool isSame(const ShapeChoice& a, const ShapeChoice& b) {
    if (const auto* region = std::get_if<analysis::Region>(&a))
      return std::holds_alternative<analysis::Region>(b) && std::get<analysis::Region>(b).id == region->id;
    const auto* first = std::get_if<ProjectMesh>(&a);
    const auto* second = std::get_if<ProjectMesh>(&b);
    return first != nullptr && second != nullptr ? first->id == second->id : a == b;
  }

  void list(const std::string& name, ShapeChoice choice) {
    addItem(QString::fromStdString(name));
    listed_.push_back(std::move(choice));
  }

  const Document& document_;
  bool takesScans_;
  bool takesAny_;
  std::vector<ShapeChoice> listed_;
  std::optional<ShapeChoice> chosen_;
};

/// Commas part the numbers, unless semicolons do, or spaces alone: then they are decimal commas.
std::optional<analysis::Triple> typedTriple(QString text, const analysis::Input& input) {
  if (text.trimmed().isEmpty()) return {};
  if (text.contains(';') || (!text.contains(", ") && text.simplified().count(' ') == 2))
    text.replace(',', '.');
  const QStringList words = text.split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts);
  analysis::Triple triple;
  bool isNumber = words.size() == 3;
  for (int axis = 0; axis < 3 && isNumber; ++axis) triple.numbers[axis] = words[axis].toDouble(&isNumber);
  if (!isNumber) throw Error("{}: type three numbers, such as 1.5, -2, 3.", input.label);
  return triple;
}

QString tripleText(const Vector& numbers) {
  return QString::fromStdString(
      fmt::format("{:.12g}, {:.12g}, {:.12g}", numbers.x(), numbers.y(), numbers.z()));
}

QToolButton* pickButton(Workspace& workspace, QLineEdit* edit) {
  auto* button = new QToolButton;
  button->setObjectName("pickPosition");
  button->setText(QObject::tr("Pick"));
  button->setCheckable(true);
  auto* picker = new PointPicker(workspace);
  picker->setParent(button);
  QObject::connect(picker, &PointPicker::stopped, button, [button] { button->setChecked(false); });
  QObject::connect(button, &QToolButton::clicked, picker, [&workspace, picker, edit](bool picks) {
    if (!picks) return picker->stop();
    picker->start(QObject::tr("Click on the scan  ·  Esc ends"),
                  [&workspace, picker, edit](const render::Pick& pick) {
                    const Vector rounded = (pick.position * 1e4).array().round() / 1e4;
                    edit->setText(tripleText(workspace.document.site().world.toWorld(rounded)));
                    QMetaObject::invokeMethod(picker, &PointPicker::stop, Qt::QueuedConnection);
                  });
  });
  return button;
}

}  // namespace

std::optional<ShapeChoice> chosenShape(const Document& document) {
  if (const ProjectMesh* mesh = document.chosenMesh()) return *mesh;
  const Annotation* note = document.chosen();
  if (note == nullptr || !note->region) return {};
  return analysis::Region::of(*note);
}

Row shapeRow(const RowContext& context, const analysis::Input& input) {
  auto* box = new ShapeBox(context, input.kind);
  return {
      box,
      [box, name = input.name](Request& request) {
        if (box->chosen()) request.shapes[name] = *box->chosen();
      },
      [box, name = input.name](const Request& request) {
        box->choose(request.shapes.contains(name) ? std::optional(request.shapes.at(name)) : std::nullopt);
      }};
}

Row tripleRow(const RowContext& context, const analysis::Input& input) {
  const bool isPosition = input.kind == analysis::Input::Kind::Position;
  auto* edit = new QLineEdit;
  edit->setAccessibleName(QString::fromStdString(input.label));
  edit->setPlaceholderText(isPosition ? QObject::tr("Automatic, or x, y, z")
                                      : QObject::tr("Yaw, pitch, roll (°)"));
  QObject::connect(edit, &QLineEdit::textChanged, edit, context.edited);
  auto* both = new QWidget;
  auto* row = new QHBoxLayout(both);
  row->setContentsMargins({});
  row->addWidget(edit, 1);
  if (isPosition) row->addWidget(pickButton(context.workspace, edit));
  return {both,
          [=](Request& request) {
            if (const auto typed = typedTriple(edit->text(), input)) setArgument(request, input, *typed);
          },
          [=](const Request& request) {
            const auto triple = argumentOf<analysis::Triple>(request, input);
            edit->setText(triple ? tripleText(triple->numbers) : QString());
          }};
}

}  // namespace lucerna::app::gui
