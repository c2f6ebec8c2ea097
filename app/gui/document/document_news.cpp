// How a document follows what others do to its project.

#include "app/gui/document/document.h"

namespace lucerna::app::gui {

void Document::lookForNews() {
  if (looks_ > 0) return;
  if (std::exchange(siteIsStale_, false)) lookAtSite();
  ++looks_;
  worker_->read(
      [this, written = editsWritten_,
       audience = notes().audience](db::Project& project) -> ProjectWorker::Reply {
        const auto news = std::make_shared<db::News>(project.news());
        const auto all = std::make_shared<std::optional<Notes>>();
        if (news->reload) *all = Notes::of(project, audience);
        return [this, news, all, included = *written, failure = project.connectionFailure()] {
          if (std::exchange(connectionFailure_, failure) != failure) Q_EMIT savedChanged();
          takeNews(*news, std::move(*all), included);
        };
      },
      [this] { --looks_; });
}

void Document::takeNews(const db::News& news, std::optional<Notes> all, std::uint64_t editsIncluded) {
  recent_.erase(recent_.begin(), recent_.upper_bound(editsIncluded));
  if (news.empty()) return;
  Notes::Touched touched = all ? Notes::Touched::all() : Notes::Touched();
  if (all) contents_.notes = std::move(*all);
  contents_.notes.apply(news, touched);
  // The user has gone on meanwhile, and must not see those edits vanish.
  for (const auto& [count, changes] : recent_) contents_.notes.apply(*changes, touched);
  announce(touched);
  siteIsStale_ = siteIsStale_ || news.siteChanged || news.reload;
  if (!news.conflicts.empty()) Q_EMIT conflicted(news.conflicts);
}

void Document::lookAtSite() {
  ++looks_;
  ++awaited_;
  worker_->read(
      [this, before = site(), edits = editCount_](db::Project& project) -> ProjectWorker::Reply {
        try {
          return [this, edits, site = Site::open(project, before), home = project.home()] {
            if (edits != editCount_ || !isSaved()) {  // Then it may lack an edit that is shown.
              siteIsStale_ = true;
              return;
            }
            contents_.site = site;
            contents_.home = home;
            Q_EMIT siteChanged();
          };
        } catch (const db::NeedsConsent& needs) {
          return [this, needs] { Q_EMIT consentNeeded(needs); };
        }
      },
      [this] {
        --looks_;
        --awaited_;
      });
}

}  // namespace lucerna::app::gui
