#pragma once

#include <functional>
#include <map>
#include <set>

#include "app/exchange/exchange.h"
#include "core/error.h"

namespace lucerna::app {

/// Runs `work`. An Error comes out with the `place` before it.
void inContext(const std::function<std::string()>& place, const std::function<void()>& work);

/// The same for the same name, on any machine.
[[nodiscard]] Uuid uuidNamed(const std::string& name);

/// Works out what a file's annotations change in a project, whatever their format.
class Merger {
public:
  using Annotation = annotations::Annotation;

  /// Whether stamps that an annotation lacks are to be filled in.
  enum class Stamps { Complete, AsGiven };

  explicit Merger(const Holdings& here);

  [[nodiscard]] const Holdings& here() const { return here_; }
  [[nodiscard]] const Annotation* find(AnnotationId id) const;
  /// A copy of the one with this id, or a new one, without stamps, for a file to be laid over.
  [[nodiscard]] Annotation start(AnnotationId id) const;
  /// The id of an annotation that the file gives none: that of one here with its title and place in plan, or
  /// else one made from those.
  [[nodiscard]] AnnotationId identify(const std::string& title, const Vector& position);

  /// The id of the group here with its id, or else its name. If there is none, it is added.
  annotations::GroupId adopt(const annotations::Group& group);
  [[nodiscard]] annotations::GroupId groupNamed(const std::string& name);
  /// Adds it unless there is one with its id or name.
  void adopt(const annotations::Type& type);
  /// Throws Error if it is not valid, or its id has been taken before.
  void take(Annotation theirs, Stamps stamps = Stamps::Complete);

  /// Counts one more annotation that this is true of.
  void notice(const std::string& what, const std::string& title);
  void notice(std::string line) { import_.notices.push_back(std::move(line)); }

  [[nodiscard]] const annotations::Changes& changes() const { return import_.changes; }
  [[nodiscard]] Import finish() &&;

private:
  struct Tally {
    std::string firstTitle;
    std::size_t count = 0;
  };

  void update(const Annotation& ours, Annotation theirs);
  [[nodiscard]] std::string keyOf(const std::string& title, const Vector& position) const;

  const Holdings& here_;
  annotations::Stamp now_;
  std::map<AnnotationId, const Annotation*> ours_;
  std::map<std::string, std::vector<AnnotationId>> oursByKey_;
  std::map<std::string, std::size_t> keysSeen_;
  std::set<AnnotationId> taken_;
  std::map<std::string, annotations::GroupId> groupsByName_;
  std::set<annotations::GroupId> groups_;
  std::map<std::string, Tally> tallies_;
  Import import_;
};

}  // namespace lucerna::app
