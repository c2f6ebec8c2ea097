#pragma once

#include <QDeadlineTimer>
#include <QImage>
#include <QThreadPool>
#include <map>
#include <variant>

#include "annotations/blobs.h"
#include "core/selection.h"
#include "render/labels/icon_mesh.h"

namespace lucerna::app::gui {

/// What the scene shows of a project's blobs. Each is null until it is loaded, which asking for it starts and
/// `loaded` tells. Beyond a budget, those that were asked for longest ago are forgotten.
class Media : public QObject {
  Q_OBJECT

public:
  using Hash = annotations::ContentHash;

  Media();
  ~Media() override;

  /// Forgets all, and reads from there.
  void open(std::shared_ptr<annotations::Blobs> blobs);
  [[nodiscard]] const std::shared_ptr<annotations::Blobs>& blobs() const { return blobs_; }
  [[nodiscard]] bool isIdle() const { return loading_ == 0; }

  /// It holds until the next event.
  [[nodiscard]] const Selection* region(const Hash& hash);
  /// Waits for it. Throws Error if it cannot be read.
  [[nodiscard]] Selection regionNow(const Hash& hash);
  [[nodiscard]] QImage billboard(const Hash& hash);
  [[nodiscard]] std::shared_ptr<const render::IconMesh> icon(const Hash& hash);

  /// Takes a region that is yet to be stored, and forgets nothing until `allAreStored`.
  void keep(const Hash& hash, Selection region);
  void allAreStored();

Q_SIGNALS:
  void loaded(const lucerna::annotations::ContentHash& hash);
  void failed(const QString& message);

private:
  using Value = std::variant<std::monostate, Selection, QImage, std::shared_ptr<const render::IconMesh>>;
  struct Entry {
    Value value;
    std::uint64_t lastUse = 0;
    QDeadlineTimer nextAttempt{0};
  };

  template <class Kind>
  [[nodiscard]] const Kind* find(const Hash& hash, Kind (*read)(annotations::Blobs&, const Hash&));
  void put(const Hash& hash, Value value);
  void trim();

  std::shared_ptr<annotations::Blobs> blobs_;
  std::map<Hash, Entry> entries_;
  std::uint64_t uses_ = 0;
  std::size_t bytes_ = 0;
  std::size_t loading_ = 0;
  int opening_ = 0;  ///< Tells replies for an earlier project.
  bool holdsUnstored_ = false;
  QThreadPool threads_;
};

}  // namespace lucerna::app::gui
