#pragma once

#include <functional>
#include <vector>

#include "cloud/demo/local.h"

namespace lucerna::cloud::demo {

enum class Material : std::uint8_t { Tuff, Earth, Marble, Terracotta, Bone };

/// A side of a shape, as a grid of flat cells.
struct Face {
  int columns;
  int rows;
  /// A grid point. Columns cross rows points out of the shape.
  std::function<Point(int column, int row)> at;
  Material material;
};

/// A cavity cut into the rock, or a solid that stands in the cavities.
class Shape {
public:
  enum class Role { Cavity, Solid };

  virtual ~Shape() = default;

  [[nodiscard]] bool solid() const { return role_ == Role::Solid; }
  [[nodiscard]] const Extent& extent() const { return extent_; }
  /// Exact for the flat cells of `faces`, so that shapes meet without cracks.
  [[nodiscard]] virtual bool contains(const Point& point) const = 0;
  /// They cover the boundary, may reach beyond it, and refer to this shape.
  [[nodiscard]] virtual std::vector<Face> faces() const = 0;

protected:
  Shape(Role role, const Extent& extent) : role_(role), extent_(extent) {}

private:
  Role role_;
  Extent extent_;
};

/// A rectangle under half an ellipse, drawn along a line: a gallery, a niche, a step or a slab.
struct VaultForm {
  Point start;      ///< The middle of the floor's first edge.
  Point direction;  ///< Horizontal, and of unit length.
  float length;
  float halfWidth;
  float wallHeight;
  float rise = 0;   ///< Of the arch above the walls; 0 for a flat top.
  float slope = 0;  ///< Metres up for each metre along.
  Material material = Material::Tuff;
  Material floor = material;
  Material farEnd = material;

  [[nodiscard]] Point at(float along, float left, float up) const {
    return raised(start + direction * along + leftOf(direction) * left, up + slope * along);
  }
};

class Vault final : public Shape {
public:
  Vault(Role role, const VaultForm& form);

  [[nodiscard]] bool contains(const Point& point) const override;
  [[nodiscard]] std::vector<Face> faces() const override;

private:
  VaultForm form_;
  int archSides_;
};

/// A solid of revolution about a vertical: a column, a jar or a skull.
class Lathe final : public Shape {
public:
  /// `outline` holds (radius, height), from the axis upwards and back to the axis.
  Lathe(const Point& foot, const std::vector<Flat>& outline, Material material);

  [[nodiscard]] bool contains(const Point& point) const override;
  [[nodiscard]] std::vector<Face> faces() const override;

private:
  Point foot_;
  std::vector<Flat> outline_;
  Material material_;
};

}  // namespace lucerna::cloud::demo
