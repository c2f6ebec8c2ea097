#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <variant>

#include "core/mesh.h"
#include "plugins/api/input_shape.h"

namespace lucerna::plugins {

/// A length that the user may leave to the tool.
using OptionalMetres = std::optional<double>;

/// The same spot in a tool's first scan and in its second, as they stand in the scene.
struct PointPair {
  Vector first;
  Vector second;
};

/// A mesh as it stands in the scene: a file, or one of the project's.
struct InputMesh {
  std::string name;
  std::shared_ptr<const Mesh> mesh;
  std::optional<Uuid> id;  ///< If it is the project's.
};

/// Either, as the user chooses.
using MeshOrScan = std::variant<InputMesh, InputScan>;

/// A place in the scene that the user may leave to the tool. It is typed in the world's coordinates, or
/// clicked.
using OptionalPosition = std::optional<Vector>;

/// Yaw, pitch and roll, if given: turns about z, y and x, of which the last comes first.
struct OptionalAngles {
  std::optional<Vector> degrees;
};

/// One of a few named options.
struct Choice {
  std::vector<std::string> names;  ///< As typed on the command line.
  std::size_t preset;
  std::function<void(std::size_t)> choose;
};

/// One input of a tool: a row of its dialog, and an argument of its subcommand.
struct Parameter {
  using Target =
      std::variant<InputScan*, OptionalMetres*, double*, int*, bool*, Choice, std::vector<PointPair>*,
                   InputMesh*, MeshOrScan*, OptionalPosition*, OptionalAngles*, InputShape*, ShapeLibrary*>;

  std::string name;   ///< "max-distance" gives --max-distance. Scans and shapes are given by position.
  std::string label;  ///< "Largest distance"
  std::string help;
  Target target;
  /// The host refuses numbers outside these, and lengths that are not positive.
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  bool isAdvanced = false;  ///< The dialog keeps it folded away.

  Parameter& atLeast(double value) { return between(value, most); }
  Parameter& between(double from, double to) {
    least = from;
    most = to;
    return *this;
  }
  Parameter& advanced() {
    isAdvanced = true;
    return *this;
  }
};

/// A tool's declaration. To a tool with scans the host adds the choice of regions to keep to and to leave
/// out.
class Parameters {
public:
  template <class T>
  Parameter& add(std::string name, std::string label, std::string help, T& member) {
    return list_.emplace_back(Parameter{std::move(name), std::move(label), std::move(help), &member});
  }

  /// `names` has one for each value of the enumeration, from 0.
  template <class Enumeration>
  Parameter& choice(std::string name, std::string label, std::string help, Enumeration& member,
                    std::vector<std::string> names) {
    Choice target{std::move(names), static_cast<std::size_t>(member),
                  [&member](std::size_t index) { member = static_cast<Enumeration>(index); }};
    return list_.emplace_back(
        Parameter{std::move(name), std::move(label), std::move(help), std::move(target)});
  }

  [[nodiscard]] const std::deque<Parameter>& list() const { return list_; }

private:
  std::deque<Parameter> list_;
};

}  // namespace lucerna::plugins
