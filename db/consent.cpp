#include "db/consent.h"

#include "annotations/content_hash.h"
#include "core/file.h"
#include "core/pending_path.h"
#include "db/keeper.h"
#include "db/parameter.h"

namespace lucerna::db {

Consent::Consent(const std::filesystem::path& folder, const Uuid& project)
    : subject_(project.text() + folder.native() + '\0') {}

void Consent::give(const std::string& host, const std::string& role) const {
  if (role.empty() && covers(host)) return;
  PendingPath pending(fileFor(host), PendingPath::IfExists::Replace);
  const File file(pending.path(), File::Mode::Create);
  file.write(0, bytesOf(role));
  file.sync();
  pending.commit();
}

std::optional<std::string> Consent::roleAt(const std::string& host) const {
  const std::filesystem::path file = fileFor(host);
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(file, unreadable)) return {};
  return File(file, File::Mode::Read).text();
}

std::filesystem::path Consent::fileFor(const std::string& host) const {
  return ServerFiles::ofUser().folder.parent_path() / "agreed-hosts" /
         annotations::ContentHash::of(bytesOf(subject_ + host)).text();
}

}  // namespace lucerna::db
