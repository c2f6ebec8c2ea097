#include "app/gui/team_actions.h"

#include <QInputDialog>

#include "app/author.h"
#include "app/gui/paths.h"

namespace lucerna::app::gui {
namespace {

QString listOf(const std::vector<std::string>& names,
               qsizetype most = std::numeric_limits<qsizetype>::max()) {
  QStringList list;
  for (const std::string& name : names) list << QString::fromStdString(name).simplified();
  return list.size() <= most ? list.join(", ") : list.first(most).join(", ") + ", …";
}

void askForName(Workspace& workspace) {
  bool accepted = false;
  const QString name = QInputDialog::getText(&workspace.window, QObject::tr("Your Name"),
                                             QObject::tr("Your notes are signed:"), QLineEdit::Normal,
                                             QString::fromStdString(authorName()), &accepted);
  if (accepted) setAuthorName(name.toStdString());
}

void shareWithTeam(Workspace& workspace, FileActions& files) {
  const QString uri =
      QInputDialog::getText(&workspace.window, QObject::tr("Share with a Team"),
                            QObject::tr("The address of your team's PostgreSQL database, such as\n\n"
                                        "    postgresql://ada@db.example.org/dig\n\n"
                                        "Colleagues then open a copy of this project's folder.\n"
                                        "Each keeps their own password in the file ~/.pgpass."));
  if (uri.trimmed().isEmpty()) return;

  // The move takes its turn among the edits, so that none is left behind. The job only shows it.
  const auto progressOfJob = std::make_shared<std::promise<Progress*>>();
  const std::shared_future<void> moved = workspace.document.withProject(
      [uri, progress = progressOfJob->get_future().share()](db::Project& project) {
        project.moveToServer(uri.trimmed().toStdString(), *progress.get());
      });
  workspace.jobs->start(QObject::tr("Sharing"), [&workspace, &files, progressOfJob, moved,
                                                 folder = workspace.document.folder()](Progress& progress) {
    progressOfJob->set_value(&progress);
    moved.get();
    return Jobs::Finish([&workspace, &files, folder] {
      if (workspace.document.folder() == folder) files.open({folder});
      workspace.banner.inform(QObject::tr("The project is on the server. Give your colleagues a copy of %1.")
                                  .arg(toText(folder)));
    });
  });
}

}  // namespace

void addTeamActions(Workspace& workspace, FileActions& files) {
  QMenu& menu = workspace.fileMenu;
  menu.addSeparator();
  workspace.needsWriting(workspace.addAction(menu, "share", QObject::tr("Share with a &Team…"), {},
                                             [&] { shareWithTeam(workspace, files); }));
  workspace.addAction(menu, "author", QObject::tr("&Your Name…"), {}, [&] { askForName(workspace); });

  Document& document = workspace.document;
  QObject::connect(
      &document, &Document::conflicted, &workspace.banner, [&](const std::vector<std::string>& titles) {
        workspace.banner.warn(
            QObject::tr("Two people changed %1 at the same time. Both versions are kept, one with "
                        "\"(other version)\" after its title.")
                .arg(listOf(titles, 5)));
      });
  QObject::connect(&document, &Document::consentNeeded, &workspace.banner,
                   [&](const db::NeedsConsent& needs) {
                     askForConsent(workspace, needs, [&] { document.reloadSite(); });
                   });
}

void askForConsent(Workspace& workspace, const db::NeedsConsent& needs, std::function<void()> then) {
  workspace.banner.ask(
      QObject::tr("The project %1 wants to connect to %2. Agree only if you trust whoever gave it to you.")
          .arg(toText(needs.folder.filename()), listOf(needs.hosts)),
      QObject::tr("Connect"), [needs, then = std::move(then)] {
        db::Project::agreeToHosts(needs);
        then();
      });
}

void offerAnotherRole(Workspace& workspace, const std::filesystem::path& folder, const QString& failure,
                      std::function<void()> again) {
  workspace.banner.ask(failure, QObject::tr("Log In As…"), [&workspace, folder, again = std::move(again)] {
    const QString role =
        QInputDialog::getText(
            &workspace.window, QObject::tr("Log In"),
            QObject::tr("Your user name on the team's server.\nIts password comes from the file ~/.pgpass."))
            .trimmed();
    if (role.isEmpty()) return;
    db::Project::setRole(folder, role.toStdString());
    again();
  });
}

}  // namespace lucerna::app::gui
