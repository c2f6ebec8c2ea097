#include "render/labels/label_sprites.h"

#include <fmt/core.h>

#include <ranges>

#include "render/labels/icon_image.h"
#include "render/labels/label_image.h"

namespace lucerna::render {
namespace {

constexpr Colour untinted{255, 255, 255};

/// An icon faces the viewer as a whole, so perspective shows more of a side the further that is from the
/// middle.
IconAngle angleAt(QPoint pin, const cloud::View& view) {
  const auto steps = [](double fraction) { return 10 * qRound(fraction); };
  const IconAngle usual;
  return {usual.rightDegrees + steps(1.6 - 3.2 * pin.x() / view.size().width),
          usual.upDegrees + steps(std::clamp(-2 * view.camera().pitchRadians, -1.0, 2.0))};
}

void addPin(SpriteBatch& batch, const PlacedLabel& one, double ratio) {
  const Colour colour = one.label->colour;
  if (!one.plate.isEmpty()) {
    const int end = one.plate.top() < one.pin.y() ? one.plate.bottom() : one.plate.top();
    const int width = qRound(2 * ratio);
    const auto white = [] {
      QImage image(1, 1, QImage::Format_RGBA8888_Premultiplied);
      image.fill(Qt::white);
      return image;
    };
    batch.add("stem", white,
              {one.pin.x() - width / 2, std::min(end, one.pin.y()), width, std::abs(end - one.pin.y()) + 1},
              colour, one.opacity);
  }
  const int side = 2 * qRound((one.behind ? 4 : 5) * ratio);
  batch.add(
      fmt::format("dot {}", side), [&] { return dotImage(side); },
      {one.pin - QPoint(side / 2, side / 2), QSize(side, side)}, colour, one.opacity);
}

void addEmblem(SpriteBatch& batch, const PlacedLabel& one, const QImage& picture, const cloud::View& view,
               double ratio) {
  const Label& label = *one.label;
  const int side = one.emblem.width();
  if (picture.isNull()) {
    const IconAngle angle = angleAt(one.pin, view);
    batch.add(
        fmt::format("icon {} {} {} {}", side, angle.rightDegrees, angle.upDegrees, label.icon->name),
        [&] { return iconImage(*label.icon, side, angle); }, one.emblem, label.colour, one.opacity);
  } else {
    batch.add(
        fmt::format("billboard {} {} {} {}", side, one.emblem.height(),
                    std::bit_cast<std::uint32_t>(label.colour), label.billboard->text()),
        [&] { return billboardImage(picture, label.colour, one.emblem.size(), ratio); }, one.emblem, untinted,
        one.opacity);
  }
}

}  // namespace

void drawLabels(SpriteBatch& batch, const Labels& labels, std::span<const PlacedLabel> placed,
                const cloud::View& view, double devicePixelRatio) {
  batch.replace(view.size(), devicePixelRatio, [&] {
    for (const PlacedLabel& one : std::views::reverse(placed)) addPin(batch, one, devicePixelRatio);
    for (const PlacedLabel& one : placed) {
      if (one.plate.isEmpty()) continue;
      const Label& label = *one.label;
      batch.add(
          fmt::format("{} {}", std::bit_cast<std::uint32_t>(label.colour), plateKey(label, devicePixelRatio)),
          [&] { return plateImage(label, devicePixelRatio); }, one.plate, untinted, one.opacity);
      if (!one.emblem.isEmpty()) addEmblem(batch, one, labels.pictureOf(label), view, devicePixelRatio);
    }
  });
}

}  // namespace lucerna::render
