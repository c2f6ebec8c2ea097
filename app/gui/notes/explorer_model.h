#pragma once

#include <QAbstractItemModel>

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// The explorer's rows: the scans and meshes, each group with its annotations, and those in none. Or the hits
/// of a search. Checking a row shows it, and dropping annotations on a group moves them there.
class ExplorerModel : public QAbstractItemModel {
  Q_OBJECT

public:
  ExplorerModel(Workspace& workspace, QObject* parent);

  /// Lists these alone, or with none, everything again.
  void showHits(std::optional<std::vector<AnnotationId>> hits, bool thereAreMore = false);
  [[nodiscard]] bool showsHits() const { return hits_.has_value(); }

  [[nodiscard]] Document::Choice choiceAt(const QModelIndex& index) const;
  /// The rows of what the document has chosen.
  [[nodiscard]] QModelIndexList chosenRows() const;

  [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
  [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

  [[nodiscard]] QStringList mimeTypes() const override;
  [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indices) const override;
  [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
  bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                    const QModelIndex& parent) override;

private:
  struct Section {
    std::optional<GroupId> group;
    std::vector<ScanId> scans;
    std::vector<AnnotationId> annotations;
    std::vector<annotations::MeshId> meshes;  ///< After the scans.
  };

  void list();
  void follow(AnnotationId id);
  [[nodiscard]] int sectionOf(const Annotation& annotation) const;
  [[nodiscard]] bool isScans(int section) const { return section == 0 && !hits_; }
  [[nodiscard]] QVariant headingData(int section, int role) const;

  Workspace& workspace_;
  Document& document_;
  std::vector<Section> sections_;
  std::map<GroupId, int> sectionOfGroup_;
  std::optional<std::vector<AnnotationId>> hits_;
  bool thereAreMoreHits_ = false;
};

}  // namespace lucerna::app::gui
