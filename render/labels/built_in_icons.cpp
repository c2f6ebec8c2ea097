#include "render/labels/built_in_icons.h"

#include <strings.h>

#include <numbers>

namespace lucerna::render {
namespace {

using Outline = std::vector<Eigen::Vector2d>;

/// Puts solids together.
class Modeller {
public:
  /// A profile of radii and heights, turned about z.
  Modeller& lathe(const Outline& profile, int sides = 20, const Transform& place = Transform::Identity()) {
    return grid(static_cast<int>(profile.size()) - 1, sides, [&](int row, int side) {
      const double angle = 2 * std::numbers::pi * (side + 0.5) / sides;
      return place *
             Vector(profile[row].x() * std::cos(angle), profile[row].x() * std::sin(angle), profile[row].y());
    });
  }

  /// A convex outline in x and z, from `front` to `back` along y.
  Modeller& prism(const Outline& outline, double front, double back) {
    const auto count = static_cast<int>(outline.size());
    return grid(3, count, [&](int row, int side) {
      const Eigen::Vector2d& at = outline[row == 0 || row == 3 ? 0 : side % count];
      return Vector(at.x(), row < 2 ? front : back, at.y());
    });
  }

  Modeller& block(const Vector& low, const Vector& high) {
    return prism({{low.x(), low.z()}, {high.x(), low.z()}, {high.x(), high.z()}, {low.x(), high.z()}},
                 low.y(), high.y());
  }

  /// Upright, and facing the front.
  Modeller& ring(const Vector& centre, double radius, double thickness) {
    return lathe(
        {{radius - thickness, 0},
         {radius, thickness},
         {radius + thickness, 0},
         {radius, -thickness},
         {radius - thickness, 0}},
        14,
        Eigen::Translation3d(centre) * Transform(Eigen::AngleAxisd(std::numbers::pi / 2, Vector::UnitX())));
  }

  [[nodiscard]] std::shared_ptr<const IconMesh> named(std::string name) const {
    return std::make_shared<IconMesh>(IconMesh::fitted(std::move(name), corners_));
  }

private:
  template <class At>
  Modeller& grid(int rows, int columns, At at) {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        corners_.insert(corners_.end(), {at(row, column), at(row + 1, column), at(row + 1, column + 1),
                                         at(row, column), at(row + 1, column + 1), at(row, column + 1)});
      }
    }
    return *this;
  }

  std::vector<Vector> corners_;
};

Modeller amphora() {
  return Modeller()
      .lathe({{0, 0},
              {2, 0},
              {1.2, 1.2},
              {3.6, 5},
              {4.8, 9},
              {4.2, 11.5},
              {1.7, 13.2},
              {1.6, 16},
              {2.6, 17},
              {0, 16.5}})
      .ring({3.6, 0, 13.4}, 2, 0.55)
      .ring({-3.6, 0, 13.4}, 2, 0.55);
}

Modeller stele() {
  Modeller model;
  model.prism({{-5, 1}, {5, 1}, {5, 12}, {0, 15}, {-5, 12}}, -1, 1).block({-6, -2, -0.5}, {6, 2, 1});
  for (const double height : {3.2, 6.2, 9.2})
    model.block({-3.4, -2.2, height}, {height < 4 ? 1 : 3.4, 0, height + 1.2});
  return model;
}

Modeller framedPicture() {
  return Modeller()
      .block({-7, 1, -5.5}, {7, 1.5, 5.5})
      .block({-7, -1, 4.2}, {7, 1, 5.5})
      .block({-7, -1, -5.5}, {7, 1, -4.2})
      .block({-7, -1, -5.5}, {-5.7, 1, 5.5})
      .block({5.7, -1, -5.5}, {7, 1, 5.5})
      .prism({{-5.7, -4.2}, {4, -4.2}, {-1.5, 2}}, -0.8, 1)
      .ring({3, -0.2, 1.6}, 0.7, 0.7);
}

Modeller column() {
  return Modeller()
      .block({-4.5, -4.5, 0}, {4.5, 4.5, 1.4})
      .lathe({{4, 1.4}, {2.9, 2.8}, {2.4, 14}, {4, 15.4}}, 10)
      .block({-4.5, -4.5, 15.4}, {4.5, 4.5, 16.8});
}

Modeller sarcophagus() {
  return Modeller()
      .block({-4.4, -6.5, 0}, {4.4, 6.5, 1})
      .block({-3.7, -5.8, 1}, {3.7, 5.8, 6.5})
      .prism({{-4.6, 6.5}, {4.6, 6.5}, {4.6, 7.3}, {0, 10.2}, {-4.6, 7.3}}, -6.7, 6.7);
}

Modeller strata() {
  Modeller model;
  for (const double level : {0, 1, 2}) model.block({-6, -5, level * 4}, {6, 5, level * 4 + 1.4});
  return model;
}

Modeller warningSign() {
  return Modeller()
      .prism({{-8, 0}, {8, 0}, {0, 14}}, 0, 1.5)
      .prism({{-0.7, 4.6}, {0.7, 4.6}, {1.1, 10}, {-1.1, 10}}, -1.8, 0)
      .block({-0.9, -1.8, 1.4}, {0.9, 0, 3.2});
}

Modeller flask() {
  return Modeller().lathe(
      {{0, 0}, {5.4, 0}, {5.8, 1.2}, {1.7, 9}, {1.7, 13}, {2.5, 13.2}, {2.5, 14.2}, {0, 14}});
}

Modeller marker() {
  return Modeller().lathe({{0, 0}, {5, 8}, {3, 11}, {0, 11}}, 6);
}

}  // namespace

std::span<const std::shared_ptr<const IconMesh>> builtInIcons() {
  static const std::array icons{
      marker().named("Note"),        amphora().named("Find"),           strata().named("Layer"),
      stele().named("Inscription"),  framedPicture().named("Painting"), column().named("Architecture"),
      sarcophagus().named("Burial"), flask().named("Sample"),           warningSign().named("Damage")};
  return icons;
}

const std::shared_ptr<const IconMesh>& builtInIcon(const std::string& name) {
  for (const auto& icon : builtInIcons()) {
    if (strcasecmp(icon->name.c_str(), name.c_str()) == 0) return icon;
  }
  return builtInIcons().front();
}

}  // namespace lucerna::render
