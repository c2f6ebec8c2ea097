#include "app/gui/document/media.h"

#include "app/attached_picture.h"
#include "core/selection_bytes.h"

namespace lucerna::app::gui {
namespace {

constexpr std::size_t mediaBudgetBytes = std::size_t{256} << 20;
constexpr int billboardPixels = 480;

Selection readRegion(annotations::Blobs& blobs, const Media::Hash& hash) {
  const std::string bytes = blobs.read(hash);
  return selectionFromBytes(std::as_bytes(std::span(bytes)));
}

QImage readBillboard(annotations::Blobs& blobs, const Media::Hash& hash) {
  return readPicture(blobs, hash, billboardPixels);
}

std::shared_ptr<const render::IconMesh> readIcon(annotations::Blobs& blobs, const Media::Hash& hash) {
  const std::string bytes = blobs.read(hash);
  return std::make_shared<render::IconMesh>(
      render::IconMesh::fromBytes(hash.text(), std::as_bytes(std::span(bytes))));
}

/// Icons are few and small, and so count for nothing and stay.
std::size_t bytesOf(const auto& value) {
  if (const auto* region = std::get_if<Selection>(&value)) return region->cellCount() * sizeof(Cell);
  if (const auto* image = std::get_if<QImage>(&value)) return image->sizeInBytes();
  return 0;
}

}  // namespace

Media::Media() {
  threads_.setMaxThreadCount(2);
}

Media::~Media() {
  threads_.clear();
}

void Media::open(std::shared_ptr<annotations::Blobs> blobs) {
  threads_.clear();
  blobs_ = std::move(blobs);
  entries_.clear();
  bytes_ = loading_ = 0;
  ++opening_;
}

const Selection* Media::region(const Hash& hash) {
  return find(hash, readRegion);
}

Selection Media::regionNow(const Hash& hash) {
  if (!std::holds_alternative<Selection>(entries_[hash].value)) put(hash, readRegion(*blobs_, hash));
  return std::get<Selection>(entries_[hash].value);
}

QImage Media::billboard(const Hash& hash) {
  const QImage* found = find(hash, readBillboard);
  return found != nullptr ? *found : QImage();
}

std::shared_ptr<const render::IconMesh> Media::icon(const Hash& hash) {
  const auto* found = find(hash, readIcon);
  return found != nullptr ? *found : nullptr;
}

void Media::keep(const Hash& hash, Selection region) {
  holdsUnstored_ = true;
  put(hash, std::move(region));
}

void Media::allAreStored() {
  holdsUnstored_ = false;
  trim();
}

template <class Kind>
const Kind* Media::find(const Hash& hash, Kind (*read)(annotations::Blobs&, const Hash&)) {
  Entry& entry = entries_[hash];
  entry.lastUse = ++uses_;
  if (!std::holds_alternative<std::monostate>(entry.value) || !entry.nextAttempt.hasExpired())
    return std::get_if<Kind>(&entry.value);

  entry.nextAttempt = QDeadlineTimer::Forever;
  ++loading_;
  const auto load = [this, hash, read, blobs = blobs_, opening = opening_] {
    Value value;
    QString failure;
    try {
      value = read(*blobs, hash);
    } catch (const std::exception& error) {
      failure = QString::fromUtf8(error.what());
    }
    QMetaObject::invokeMethod(this, [this, hash, value, failure, opening] {
      if (opening != opening_) return;
      --loading_;
      entries_[hash].nextAttempt.setRemainingTime(std::chrono::seconds(30));
      if (!failure.isEmpty()) return Q_EMIT failed(failure);
      put(hash, value);
      trim();
      Q_EMIT loaded(hash);
    });
  };
  threads_.start(load,
                 std::is_same_v<Kind, Selection> ? 0 : 1);  // Labels do not wait for a thousand regions.
  return nullptr;
}

void Media::put(const Hash& hash, Value value) {
  Entry& entry = entries_[hash];
  bytes_ += bytesOf(value) - bytesOf(entry.value);
  entry.value = std::move(value);
  entry.lastUse = ++uses_;
}

void Media::trim() {
  if (holdsUnstored_ || bytes_ <= mediaBudgetBytes) return;
  std::map<std::uint64_t, Hash> byAge;
  for (const auto& [hash, entry] : entries_) {
    if (bytesOf(entry.value) > 0 && entry.lastUse < uses_) byAge.emplace(entry.lastUse, hash);
  }
  for (auto oldest = byAge.begin(); oldest != byAge.end() && bytes_ > mediaBudgetBytes * 3 / 4; ++oldest)
    bytes_ -= bytesOf(entries_.extract(oldest->second).mapped().value);
}

}  // namespace lucerna::app::gui
