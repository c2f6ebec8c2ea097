#include "app/gui/notes/explorer_model.h"

#include <QMimeData>

#include "app/gui/icons.h"
#include "app/gui/notes/type_icons.h"

namespace lucerna::app::gui {
namespace {

constexpr const char* annotationsMimeType = "application/x-lucerna-annotations";

/// What a row shows of a scan, a group or an annotation.
QVariant rowData(int role, const QString& text, bool visible, const std::function<QIcon()>& picture,
                 const QFont& font = {}) {
  switch (role) {
    case Qt::DisplayRole: return text.simplified();
    case Qt::CheckStateRole: return visible ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole: return picture();
    case Qt::FontRole: return font;
    default: return {};
  }
}

}  // namespace

ExplorerModel::ExplorerModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), workspace_(workspace), document_(workspace.document) {
  list();
  connect(&document_, &Document::siteChanged, this, &ExplorerModel::list);
  connect(&document_, &Document::meshesChanged, this, &ExplorerModel::list);
  connect(&document_, &Document::notesReplaced, this, &ExplorerModel::list);
  connect(&document_, &Document::annotationsChanged, this, [this](const std::set<AnnotationId>& ids) {
    constexpr std::size_t fewRows = 20;
    if (hits_ || ids.size() > fewRows) return list();
    for (const AnnotationId id : ids) follow(id);
  });
}

void ExplorerModel::showHits(std::optional<std::vector<AnnotationId>> hits, bool thereAreMore) {
  thereAreMoreHits_ = thereAreMore;
  if (hits == hits_) return;
  hits_ = std::move(hits);
  list();
}

void ExplorerModel::list() {
  beginResetModel();
  sections_.assign(1, {});
  sectionOfGroup_.clear();
  if (hits_) {
    std::erase_if(*hits_, [this](AnnotationId id) { return document_.find(id) == nullptr; });
    sections_.front().annotations = *hits_;
  } else {
    for (const SiteScan& scan : document_.site().scans) sections_.front().scans.push_back(scan.record.id);
    for (const auto& mesh : document_.notes().meshes.all()) sections_.front().meshes.push_back(mesh.id);
    for (const Group& group : document_.notes().groups.all()) {
      sectionOfGroup_.emplace(group.id, sections_.size());
      sections_.push_back({group.id});
    }
    sections_.emplace_back();
    for (const Annotation& annotation : document_.notes().annotations.all())
      sections_[sectionOf(annotation)].annotations.push_back(annotation.id);
  }
  endResetModel();
}

void ExplorerModel::follow(AnnotationId id) {
  const Catalogue<Annotation>& all = document_.notes().annotations;
  const Annotation* annotation = all.find(id);
  for (int section = 0; section < std::ssize(sections_); ++section) {
    std::vector<AnnotationId>& rows = sections_[section].annotations;
    const auto at = std::ranges::lower_bound(rows, all.placeOf(id), {},
                                             [&](AnnotationId row) { return all.placeOf(row); });
    const auto row = static_cast<int>(at - rows.begin());
    const QModelIndex heading = index(section, 0, {});
    const bool isThere = at != rows.end() && *at == id;
    const bool belongs = annotation != nullptr && sectionOf(*annotation) == section;
    if (isThere && belongs) {
      Q_EMIT dataChanged(index(row, 0, heading), index(row, 0, heading));
    } else if (isThere) {
      beginRemoveRows(heading, row, row);
      rows.erase(at);
      endRemoveRows();
    } else if (belongs) {
      beginInsertRows(heading, row, row);
      rows.insert(at, id);
      endInsertRows();
    }
  }
}

int ExplorerModel::sectionOf(const Annotation& annotation) const {
  const auto found = annotation.group ? sectionOfGroup_.find(*annotation.group) : sectionOfGroup_.end();
  return found != sectionOfGroup_.end() ? found->second : static_cast<int>(sections_.size()) - 1;
}

Document::Choice ExplorerModel::choiceAt(const QModelIndex& index) const {
  if (!index.isValid()) return {};
  if (index.internalId() == 0) {
    const std::optional<GroupId> group = sections_[index.row()].group;
    return group ? Document::Choice(*group) : Document::Choice();
  }
  const Section& section = sections_[index.internalId() - 1];
  if (!section.annotations.empty()) return section.annotations[index.row()];
  if (index.row() < std::ssize(section.scans)) return section.scans[index.row()];
  return section.meshes[index.row() - section.scans.size()];
}

QModelIndexList ExplorerModel::chosenRows() const {
  if (const Group* group = document_.chosenGroup(); group != nullptr && sectionOfGroup_.contains(group->id))
    return {index(sectionOfGroup_.at(group->id), 0, {})};
  const SiteScan* scan = document_.chosenScan();
  const std::set<AnnotationId> chosen = document_.allChosen();
  QModelIndexList rows;
  for (quintptr section = 1; section <= sections_.size(); ++section) {
    const auto& [group, scans, annotations, meshes] = sections_[section - 1];
    if (const auto* mesh = document_.chosenMesh();
        mesh != nullptr && std::ranges::count(meshes, mesh->id) > 0)
      rows << createIndex(
          static_cast<int>(std::ssize(scans) + (std::ranges::find(meshes, mesh->id) - meshes.begin())), 0,
          section);
    for (int row = 0; scan != nullptr && row < std::ssize(scans); ++row) {
      if (scans[row] == scan->record.id) rows << createIndex(row, 0, section);
    }
    for (int row = 0; rows.size() < std::ssize(chosen) && row < std::ssize(annotations); ++row) {
      if (chosen.contains(annotations[row])) rows << createIndex(row, 0, section);
    }
  }
  return rows;
}

// An index holds the number of its section, counted from 1, or 0 if it is a section's heading.
QModelIndex ExplorerModel::index(int row, int column, const QModelIndex& parent) const {
  if (row < 0 || row >= rowCount(parent) || column != 0) return {};
  return createIndex(row, 0, static_cast<quintptr>(parent.row()) + 1);
}

QModelIndex ExplorerModel::parent(const QModelIndex& child) const {
  return child.internalId() == 0 ? QModelIndex() : index(static_cast<int>(child.internalId()) - 1, 0, {});
}

int ExplorerModel::rowCount(const QModelIndex& parent) const {
  if (!parent.isValid()) return static_cast<int>(sections_.size());
  if (parent.internalId() != 0) return 0;
  const Section& section = sections_[parent.row()];
  return static_cast<int>(section.scans.size() + section.meshes.size() + section.annotations.size());
}

Qt::ItemFlags ExplorerModel::flags(const QModelIndex& index) const {
  if (!index.isValid()) return {};
  const bool isHeading = index.internalId() == 0;
  const int section = isHeading ? index.row() : static_cast<int>(index.internalId()) - 1;
  Qt::ItemFlags flags = Qt::ItemIsEnabled;
  if (!isHeading) flags |= Qt::ItemNeverHasChildren;
  if (!isHeading || sections_[section].group) flags |= Qt::ItemIsSelectable | Qt::ItemIsUserCheckable;
  if (!hits_ && !isScans(section) && !document_.isReadOnly())
    flags |= isHeading ? Qt::ItemIsDropEnabled : Qt::ItemIsDragEnabled;
  return flags;
}

QVariant ExplorerModel::data(const QModelIndex& index, int role) const {
  if (index.internalId() == 0) return headingData(index.row(), role);
  const Document::Choice choice = choiceAt(index);
  if (const auto* id = std::get_if<ScanId>(&choice)) {
    const SiteScan* scan = document_.site().find(*id);
    if (scan == nullptr) return {};
    return rowData(role, QString::fromStdString(scan->record.name), scan->record.visible,
                   [scan] { return icon(scan->isOpen() ? "scan" : "close"); });
  }
  if (const auto* id = std::get_if<annotations::MeshId>(&choice)) {
    const auto* mesh = document_.notes().meshes.find(*id);
    if (mesh == nullptr) return {};
    return rowData(role, QString::fromStdString(mesh->name), mesh->visible, [] { return icon("mesh"); });
  }
  const Annotation* annotation = document_.find(std::get<AnnotationId>(choice));
  if (annotation == nullptr) return {};
  QFont font;
  font.setItalic(!annotation->published);
  const auto picture = [&] {
    return meshIcon(meshOfType(document_, annotation->type).get(), document_.notes().colourOf(*annotation));
  };
  return rowData(role, QString::fromStdString(annotation->title), annotation->visible, picture, font);
}

QVariant ExplorerModel::headingData(int section, int role) const {
  QFont bold;
  bold.setBold(true);
  const auto count = sections_[section].annotations.size();
  if (const Group* group =
          sections_[section].group ? document_.notes().groups.find(*sections_[section].group) : nullptr) {
    return rowData(
        role, QString::fromStdString(group->name), group->visible, [group] { return swatch(group->colour); },
        bold);
  }
  if (role == Qt::FontRole) return bold;
  if (role != Qt::DisplayRole) return {};
  if (hits_) {
    return count == 0 ? tr("Nothing found")
                      : (thereAreMoreHits_ ? tr("The best %L1") : tr("%L1 found")).arg(count);
  }
  if (isScans(section)) return sections_[section].meshes.empty() ? tr("Scans") : tr("Scans and meshes");
  return sectionOfGroup_.empty() ? tr("Annotations") : tr("In no group");
}

bool ExplorerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::CheckStateRole) return false;
  const bool visible = value.toInt() == Qt::Checked;
  const auto show = [visible](auto& thing) { thing.visible = visible; };
  const QString action = visible ? tr("Show") : tr("Hide");
  // Later, since the edit may reset the model under the view that is calling.
  const auto edit = [this, choice = choiceAt(index), show, action] {
    if (const auto* id = std::get_if<AnnotationId>(&choice)) {
      const std::set<AnnotationId> chosen = document_.allChosen();
      workspace_.edits.changeEach(chosen.contains(*id) ? chosen : std::set{*id}, show, action);
    }
    if (const auto* id = std::get_if<GroupId>(&choice)) workspace_.edits.changeGroup(*id, show, action);
    if (const auto* id = std::get_if<annotations::MeshId>(&choice)) {
      annotations::Change<annotations::ProjectMesh> change{document_.notes().meshes.copyOf(*id),
                                                           document_.notes().meshes.copyOf(*id)};
      if (change.after) show(*change.after);
      workspace_.edits.apply({.meshes = {change}}, action);
    }
    if (const auto* id = std::get_if<ScanId>(&choice);
        id != nullptr && document_.site().find(*id) != nullptr) {
      db::ProjectScan scan = document_.site().find(*id)->record;
      show(scan);
      workspace_.edits.save(scan, action);
    }
  };
  QMetaObject::invokeMethod(this, [this, edit] { workspace_.banner.attempt(edit); }, Qt::QueuedConnection);
  return true;
}

QStringList ExplorerModel::mimeTypes() const {
  return {annotationsMimeType};
}

// A drag takes what is chosen, so it need carry nothing.
QMimeData* ExplorerModel::mimeData(const QModelIndexList& /*indices*/) const {
  auto* data = new QMimeData;
  data->setData(annotationsMimeType, {});
  return data;
}

bool ExplorerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int /*row*/,
                                 int /*column*/, const QModelIndex& parent) {
  if (!flags(parent).testFlag(Qt::ItemIsDropEnabled)) return false;
  const auto move = [group = sections_[parent.row()].group](Annotation& annotation) {
    annotation.group = group;
  };
  workspace_.banner.attempt(
      [&] { workspace_.edits.changeEach(document_.allChosen(), move, tr("Move to Group")); });
  return true;
}

}  // namespace lucerna::app::gui
