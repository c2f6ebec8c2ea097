#pragma once

#include <QObject>
#include <QTimer>
#include <map>
#include <variant>

#include "app/gui/project_worker.h"
#include "app/site.h"

namespace lucerna::app::gui {

using annotations::Annotation;
using annotations::ContentHash;

/// The open project as the window sees it. An edit shows at once, and is saved on a worker.
/// Features change it through edits.h, so that users can undo.
class Document : public QObject {
  Q_OBJECT

public:
  struct Contents {
    Site site;
    std::vector<Annotation> annotations;
    std::optional<Viewpoint> home;

    /// Slow: for a worker.
    [[nodiscard]] static Contents of(db::Project& project, const Site& before);
  };

  Document();

  void open(db::Project project, Contents contents);
  [[nodiscard]] bool isOpen() const { return worker_ != nullptr; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const std::optional<Viewpoint>& home() const { return contents_.home; }
  /// Whether the database has every edit.
  [[nodiscard]] bool isSaved() const { return !worker_ || worker_->isSaved(); }
  /// Rises with each edit.
  [[nodiscard]] std::uint64_t editCount() const { return editCount_; }
  /// Waits for the edits and the folder to be written. Throws Error if they cannot be.
  void flush();

  [[nodiscard]] const Site& site() const { return contents_.site; }
  void save(const db::ProjectScan& scan);
  void remove(ScanId scan);
  void colourBy(ScanId scan, const std::string& attribute);

  [[nodiscard]] const std::vector<Annotation>& annotations() const { return contents_.annotations; }
  [[nodiscard]] const Annotation* find(AnnotationId id) const;
  /// Throws Error, and changes nothing, if the annotation is not valid.
  void save(const Annotation& annotation);
  void remove(AnnotationId id);

  [[nodiscard]] ContentHash storeRegion(const Selection& region);
  /// Null until it is loaded, which this starts and `regionLoaded` tells.
  [[nodiscard]] const Selection* region(const ContentHash& hash);

  /// The annotation that the user is at, whose region is the active one.
  [[nodiscard]] const Annotation* chosen() const;
  /// The scan that the user is at instead.
  [[nodiscard]] const SiteScan* chosenScan() const;
  using Choice = std::variant<std::monostate, AnnotationId, ScanId>;
  void choose(Choice choice);

Q_SIGNALS:
  void opened();
  /// The last call for edits that a feature holds back.
  void aboutToFlush();
  void siteChanged();
  /// It was added, changed or removed.
  void annotationChanged(lucerna::AnnotationId id);
  void annotationsReplaced();
  void regionLoaded(const lucerna::annotations::ContentHash& hash);
  /// The choice changed, or the annotation chosen did.
  void chosenChanged();
  void savedChanged();
  void failed(const QString& message);

private:
  void edit(ProjectWorker::Task task);
  void announce(AnnotationId id);
  void lookForNews();
  void replace(Contents contents);
  void indexAnnotations();
  [[nodiscard]] SiteScan* findScan(ScanId id);

  std::filesystem::path folder_;
  Contents contents_;
  std::map<AnnotationId, std::size_t> indexOf_;
  Choice chosen_;
  std::map<ContentHash, std::optional<Selection>> regions_;  ///< Empty while loading.

  std::uint64_t editCount_ = 0;
  bool mustReload_ = false;
  bool isLookingForNews_ = false;
  QTimer newsTimer_;
  std::unique_ptr<ProjectWorker> worker_;
};

}  // namespace lucerna::app::gui
