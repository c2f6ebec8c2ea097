#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "annotations/blobs.h"
#include "annotations/changes.h"
#include "core/selection.h"
#include "core/viewpoint.h"
#include "core/world.h"
#include "db/connection.h"
#include "db/needs_consent.h"
#include "db/news.h"
#include "db/project_scan.h"

namespace lucerna::db {

/// An open project, for one thread at a time. Other processes, and colleagues, may have it open too.
/// An edit is committed to PostgreSQL when its call returns. The folder follows shortly, and on closing.
/// Failures throw Error and change nothing. Only after ConnectionLost, which is one, is it unknown whether an
/// edit took effect: keep it, and repeat it later.
class Project {
public:
  using Annotation = annotations::Annotation;
  using ContentHash = annotations::ContentHash;

  [[nodiscard]] static bool isFolder(const std::filesystem::path& path);
  /// Makes an empty project where there is nothing, or an empty folder. See also ProjectDraft.
  [[nodiscard]] static Project create(const std::filesystem::path& folder);
  /// Starts the private server if it is needed and not running. Throws NeedsConsent before it contacts a
  /// host.
  [[nodiscard]] static Project open(const std::filesystem::path& folder);
  /// Agrees to the hosts that `open` asks about, for this user and folder. A team's server may then name
  /// more.
  static void agreeToHosts(const std::filesystem::path& folder);
  /// Agrees to just the hosts that the user was shown, even if the project names others by now.
  static void agreeToHosts(const NeedsConsent& asked);
  /// Agrees to the team's server, and logs in there as `role` from now on, instead of libpq's default.
  static void setRole(const std::filesystem::path& folder, const std::string& role);
  /// The team's server, for people, from the folder alone. None for a private project.
  [[nodiscard]] static std::optional<std::string> serverOf(const std::filesystem::path& folder);
  /// Makes a team's project, which no program may have open in this folder, a private one. The server keeps
  /// the team's. If the folder could not get the latest from there first, it returns why.
  static std::optional<std::string> leaveServer(const std::filesystem::path& folder);

  Project(Project&& other) noexcept;
  Project& operator=(Project&& other) noexcept;
  ~Project();

  [[nodiscard]] const std::filesystem::path& folder() const;
  [[nodiscard]] std::string name() const { return folder().filename(); }
  /// With a role that may only read, or a private project's folder that could not be written when it was
  /// opened.
  [[nodiscard]] bool isReadOnly() const;

  /// The team's server, for people. None for a private project.
  [[nodiscard]] std::optional<std::string> server() const;
  /// Puts the project on the PostgreSQL server at `uri`, and works there from now on, as do copies of the
  /// folder. No other Project may have the folder open. One that has left that server is merged with its
  /// team's. The next news is `reload`.
  void moveToServer(const std::string& uri, Progress& progress);
  /// Why `news` cannot reach the server at present. It keeps trying.
  [[nodiscard]] std::optional<std::string> connectionFailure() const;

  /// What its positions mean. None until it is fixed.
  [[nodiscard]] std::optional<World> world();
  /// Does nothing if it is fixed already. Call it before saving a position, which then keeps its meaning
  /// whatever scans come and go.
  void fixWorld(const World& world);

  /// The view to open with.
  [[nodiscard]] std::optional<Viewpoint> home();
  void setHome(const Viewpoint& home);

  /// In the order in which they were added. Throws NeedsConsent if a colleague has added one from a new host.
  [[nodiscard]] std::vector<ProjectScan> scans();
  /// Adds the scan, or updates the one with its id.
  void save(const ProjectScan& scan);
  /// Sets or, if it is empty, removes the URL that a scan is streamed from, and agrees to its host.
  void setScanUrl(ScanId scan, const std::string& url);
  /// Leaves its files, so that saving it again restores it.
  void remove(ScanId scan);

  /// In the order in which they were added.
  [[nodiscard]] std::vector<Annotation> annotations();
  [[nodiscard]] std::vector<annotations::Group> groups();
  [[nodiscard]] std::vector<annotations::Type> types();
  [[nodiscard]] std::vector<annotations::Waypoint> waypoints();
  [[nodiscard]] std::vector<annotations::Tour> tours();
  [[nodiscard]] std::vector<annotations::KeptResult> results();
  [[nodiscard]] std::vector<annotations::ProjectMesh> meshes();
  [[nodiscard]] std::vector<annotations::NamedView> views();
  [[nodiscard]] std::vector<annotations::Measurement> measurements();
  [[nodiscard]] std::size_t annotationCount();
  /// Merges an edit with what is stored, whole or not at all. It is safe to repeat. Where the two conflict,
  /// what was stored is kept too, with "(other version)" after its title.
  void apply(const annotations::Changes& changes);

  /// The annotations that have a word starting with each of `words`, whatever its case and accents, best
  /// first. It looks in titles, texts, types, fields, and attachments' captions, names and words.
  [[nodiscard]] std::vector<AnnotationId> searchIds(const std::string& words, std::size_t limit);
  [[nodiscard]] std::vector<Annotation> search(const std::string& words);
  /// The one with this title, or with this id. Throws Error if there is none, or several.
  [[nodiscard]] Annotation annotationTitled(const std::string& title);

  /// Returns what to put in `Annotation::region`.
  [[nodiscard]] ContentHash storeRegion(const Selection& region);
  [[nodiscard]] Selection region(const ContentHash& hash);

  /// It holds regions too.
  [[nodiscard]] std::shared_ptr<annotations::Blobs> blobs() const;

  /// What anyone, this object included, has changed since the last call or since opening. It makes no query
  /// if nothing has happened, so it may be polled.
  [[nodiscard]] News news();

  /// Brings the folder up to date now. Closing does too, but cannot report a failure.
  void flush();
  /// Why the folder is behind the database, if the last attempt to write it failed.
  [[nodiscard]] std::optional<std::string> folderFailure() const;

private:
  struct State;
  explicit Project(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace lucerna::db
