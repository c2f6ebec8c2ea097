#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/printable.h"
#include "cloud/scan.h"
#include "db/project.h"

namespace lucerna::app::cli {
namespace {

class TeamCommand final : public Command {
public:
  Declaration declare() override {
    return {"team",
            "Share a project on a PostgreSQL server, or show how it is shared",
            {{"PROJECT", "The project folder", &folder_, true},
             {"--move", "Move it to the server at this URI, such as postgresql://db.example.org/dig", &uri_},
             {"--agree", "Agree to contact the hosts that it asks about", &agree_},
             {"--role", "Agree to its server, and log in there as this role from now on", &role_},
             {"--leave", "Make this folder a private project. The server keeps the team's", &leave_},
             {"--scan", "The name or id of the scan that --url is for, if there are several", &scan_},
             {"--url", "Where a web server has the scan's Potree folder, or '' for nowhere", &url_}}};
  }

  Report run(Progress& progress) const override {
    if (leave_ && (uri_ || role_))
      throw UsageError("--leave cannot go with --move or --role. Give one at a time.");
    if (scan_ && !url_) throw UsageError("--scan needs --url. Give both.");
    Report report;
    if (role_) db::Project::setRole(folder_, *role_);
    if (leave_) {
      const auto failure = db::Project::leaveServer(folder_);
      report.json["has_latest"] = !failure;
      if (failure) report.text = "The folder may lack the team's latest edits. " + printable(*failure) + '\n';
    }
    std::optional<db::Project> project = opened(report);
    if (!project) return report;
    if (url_) setUrl(*project);
    if (uri_) project->moveToServer(*uri_, progress);
    project->flush();
    describe(*project, report);
    return report;
  }

private:
  /// None if it is only to be shown and needs consent, which the report then says.
  [[nodiscard]] std::optional<db::Project> opened(Report& report) const {
    // One --agree covers what the user can have been shown, and not what a server names once it is contacted.
    for (bool mayAgree = agree_ && !role_;; mayAgree = false) {
      try {
        return db::Project::open(folder_);
      } catch (const db::NeedsConsent& asked) {
        if (mayAgree) {
          db::Project::agreeToHosts(asked);
          report.json["agreed"] = asked.hosts;
          for (const std::string& host : asked.hosts) report.text += "Agreed to " + host + '\n';
          continue;
        }
        if (uri_ || url_) throw;
        putServer(db::Project::serverOf(folder_), report);
        report.json["needs_consent"] = asked.hosts;
        report.text += '\n' + printable(asked.what());
        return {};
      }
    }
  }

  void setUrl(db::Project& project) const {
    std::vector<db::ProjectScan> scans = project.scans();
    std::erase_if(scans, [&](const db::ProjectScan& one) {
      return scan_ && one.name != scan_ && one.id.text() != scan_;
    });
    if (scans.size() != 1) {
      throw Error(
          "'{}' has {} scans that --url could be for. Give --scan a name or id that 'lucerna team' lists.",
          folder_.string(), scans.size());
    }
    if (!url_->empty())
      (void)cloud::Scan(WebAddress::parse(*url_));  // Colleagues should not be the ones to find out.
    project.setScanUrl(scans.front().id, *url_);
  }

  static void putServer(const std::optional<std::string>& server, Report& report) {
    report.json["server"] = server ? nlohmann::ordered_json(*server) : nullptr;
    report.json["needs_consent"] = nlohmann::ordered_json::array();
    report.text += server ? "Shared on " + *server : "Private";
  }

  static void describe(db::Project& project, Report& report) {
    putServer(project.server(), report);
    report.json["read_only"] = project.isReadOnly();
    if (project.isReadOnly()) report.text += ", read-only";
    auto& list = report.json["scans"] = nlohmann::ordered_json::array();
    for (const db::ProjectScan& scan : project.scans()) {
      list.push_back({{"id", scan.id.text()},
                      {"name", scan.name},
                      {"url", scan.url ? nlohmann::ordered_json(scan.url->text()) : nullptr},
                      {"streamed", scan.isStreamed}});
      report.text += fmt::format("\n{}  {}  {}", scan.id.text(), printable(scan.name),
                                 scan.url ? scan.url->text() : "no URL");
    }
    const std::vector<std::string> conflicts = project.news().conflicts;
    report.json["conflicts"] = conflicts;
    for (const std::string& title : conflicts)
      report.text +=
          fmt::format("\n'{}' was changed on both sides, and has an other version.", printable(title));
  }

  std::filesystem::path folder_;
  std::optional<std::string> uri_;
  std::optional<std::string> role_;
  std::optional<std::string> scan_;
  std::optional<std::string> url_;
  bool agree_ = false;
  bool leave_ = false;
};

}  // namespace

std::unique_ptr<Command> teamCommand() {
  return std::make_unique<TeamCommand>();
}

}  // namespace lucerna::app::cli
