#pragma once

#include <QTimer>
#include <future>

#include "app/gui/document/media.h"
#include "app/gui/document/notes.h"
#include "app/gui/document/project_worker.h"
#include "app/site.h"

namespace lucerna::app::gui {

/// The open project as the window sees it. An edit shows at once and is saved on a worker, and what others
/// change arrives by itself. Features change it through edits.h, so that users can undo.
class Document : public QObject {
  Q_OBJECT

public:
  struct Contents {
    Site site;
    Notes notes;
    std::optional<Viewpoint> home;
    bool isReadOnly = false;
    std::optional<std::string> server;

    /// Slow: for a worker.
    [[nodiscard]] static Contents of(db::Project& project, Audience audience = Audience::Staff);
  };

  Document();

  void open(db::Project project, Contents contents);
  [[nodiscard]] bool isOpen() const { return worker_ != nullptr; }
  /// Then an edit lasts only until the project is closed.
  [[nodiscard]] bool isReadOnly() const { return contents_.isReadOnly; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const std::optional<std::string>& server() const { return contents_.server; }
  [[nodiscard]] const std::optional<Viewpoint>& home() const { return contents_.home; }
  /// Whether the database has every edit.
  [[nodiscard]] bool isSaved() const { return !worker_ || worker_->isSaved(); }
  /// Why colleagues' changes cannot arrive at present.
  [[nodiscard]] const std::optional<std::string>& connectionFailure() const { return connectionFailure_; }
  /// Whether nothing that a feature has asked for is still to come.
  [[nodiscard]] bool isIdle() const { return isSaved() && !siteIsStale_ && awaited_ == 0 && media_.isIdle(); }
  /// Rises with each edit.
  [[nodiscard]] std::uint64_t editCount() const { return editCount_; }
  /// Has features hand in the edits that they hold back, such as what is being typed.
  void collectEdits() { Q_EMIT editsWanted(); }
  /// Waits for the edits and the folder to be written. Throws Error if they cannot be.
  void flush();
  /// Runs `task` on the worker, after all edits so far.
  [[nodiscard]] std::future<void> withProject(ProjectWorker::Task task);

  [[nodiscard]] const Site& site() const { return contents_.site; }
  void save(const db::ProjectScan& scan);
  void remove(ScanId scan);
  void colourBy(ScanId scan, const std::string& attribute);
  /// Opens the scans again, as after the user has agreed to their hosts.
  void reloadSite();

  [[nodiscard]] const Notes& notes() const { return contents_.notes; }
  [[nodiscard]] const Annotation* find(AnnotationId id) const { return notes().annotations.find(id); }
  /// The changes are valid.
  void apply(Changes changes);
  /// `onFound` gets the best hits first, unless the search fails.
  void search(std::string words, std::size_t limit, std::function<void(std::vector<AnnotationId>)> onFound);

  [[nodiscard]] Media& media() { return media_; }
  [[nodiscard]] ContentHash storeRegion(const Selection& region);

  /// What the user is at. It outlasts a removal, so that undoing and redoing goes on with the same thing.
  using Choice = std::variant<std::monostate, AnnotationId, std::set<AnnotationId>, GroupId, ScanId,
                              WaypointId, annotations::MeshId>;
  void choose(Choice choice);
  /// Null unless one annotation alone is chosen.
  [[nodiscard]] const Annotation* chosen() const;
  /// The annotations that are chosen, be they one or several.
  [[nodiscard]] std::set<AnnotationId> allChosen() const;
  [[nodiscard]] const Group* chosenGroup() const;
  [[nodiscard]] const SiteScan* chosenScan() const;
  [[nodiscard]] const Waypoint* chosenWaypoint() const;
  [[nodiscard]] const annotations::ProjectMesh* chosenMesh() const;

Q_SIGNALS:
  void opened();
  void editsWanted();
  void siteChanged();
  /// They were added, changed or removed.
  void annotationsChanged(const std::set<lucerna::AnnotationId>& ids);
  /// Groups or types have changed, and so may all annotations have.
  void notesReplaced();
  void graphChanged();
  void toursChanged();
  void resultsChanged();
  void meshesChanged();
  void measurementsChanged();
  void viewsChanged();
  /// The choice changed, or what is chosen did.
  void chosenChanged();
  /// Or `connectionFailure` has.
  void savedChanged();
  /// Two people changed these at once, and both versions have been kept.
  void conflicted(const std::vector<std::string>& titles);
  /// A colleague has added scans from these hosts.
  void consentNeeded(const lucerna::db::NeedsConsent& needs);
  void failed(const QString& message);
  void recovered(const QString& message);

private:
  void edit(ProjectWorker::Task task);
  void announce(const Notes::Touched& touched);
  void lookForNews();
  void takeNews(const db::News& news, std::optional<Notes> all, std::uint64_t editsIncluded);
  void lookAtSite();
  [[nodiscard]] SiteScan* findScan(ScanId id);

  std::filesystem::path folder_;
  Contents contents_;
  Choice chosen_;
  Media media_;

  std::uint64_t editCount_ = 0;
  std::shared_ptr<std::uint64_t> editsWritten_;  ///< Only the worker touches it.
  /// The edits that news may not include yet, by their count.
  std::map<std::uint64_t, std::shared_ptr<const Changes>> recent_;
  std::optional<std::string> connectionFailure_;
  bool worldIsFixed_ = false;
  bool siteIsStale_ = false;
  int looks_ = 0;
  int awaited_ = 0;  ///< Searches, and openings of the scans.
  QTimer newsTimer_;
  std::unique_ptr<ProjectWorker> worker_;
};

}  // namespace lucerna::app::gui
