#pragma once

#include <gmock/gmock.h>

#include <map>

#include "tests/plugins/module_tool.h"
#include "tests/support/listed_points.h"
#include "tests/support/on_each_device.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::plugins {

/// Runs the tools of the built modules without a host, on each device.
class ToolTest : public tests::OnEachDevice {
protected:
  using Arguments = std::map<std::string, std::variant<double, std::string, InputShape>>;

  /// In memory and in their order, a tenth of a millimetre apart.
  InputScan held(std::span<const Vector> points, const Vector& offset = Vector::Zero(),
                 std::span<const Colour> colours = {}) {
    return {.name = "held",
            .points = NumberedPoints::hold(
                tests::ListedPoints(points, {Vector::Constant(1e-4), offset}, colours), SIZE_MAX, progress)};
  }

  /// The same points as an octree of small nodes.
  InputScan built(const InputScan& scan) {
    const std::filesystem::path folder = scratch / Uuid::random().text();
    cloud::buildScan(*scan.points, folder, progress, {.leafPoints = 256});
    return {.name = "built",
            .points = NumberedPoints::open(folder, scratch.path(), 0, progress),
            .scanToScene = scan.scanToScene};
  }

  Result run(const std::string& name, const std::vector<InputScan>& scans, const Arguments& arguments = {},
             std::size_t memoryBytes = defaultMemoryBytes, const cuda::Device& on = device(),
             std::size_t toolInModule = 0) {
    const std::unique_ptr<Tool> tool = toolOfModule(name, toolInModule);
    Parameters parameters;
    tool->declare(parameters);
    auto scan = scans.begin();
    for (const Parameter& parameter : parameters.list()) {
      if (const auto* target = std::get_if<InputScan*>(&parameter.target)) **target = *scan++;
      if (arguments.contains(parameter.name)) set(parameter.target, arguments.at(parameter.name));
    }
    const std::filesystem::path folder = scratch / Uuid::random().text();
    std::filesystem::create_directory(folder);
    return tool->run({on, progress, folder, memoryBytes});
  }

  static double figure(const Result& result, const std::string& key) {
    const auto found = std::ranges::find(result.figures, key, &Figure::key);
    if (found == result.figures.end()) throw Error("There is no figure '{}'.", key);
    const auto* count = std::get_if<std::int64_t>(&found->value);
    return count != nullptr ? static_cast<double>(*count) : std::get<double>(found->value);
  }

  static std::vector<float> valuesOf(const Field& field) {
    return field.values->read(0, field.values->size());
  }

  /// In the order of their numbers, in the scene.
  static std::vector<Vector> pointsOf(const InputScan& scan) {
    std::vector<Vector> points;
    const std::size_t size = scan.points->info().layout.recordSize();
    for (std::size_t block = 0; block < scan.points->blockCount(); ++block) {
      scan.points->read(block, [&](std::span<const std::byte> records) {
        for (std::size_t at = 0; at < records.size(); at += size) {
          points.push_back(scan.scanToScene *
                           scan.points->info().quantisation.toScan(cloud::positionOf(&records[at])));
        }
      });
    }
    return points;
  }

  static auto saying(const std::string& words) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
  }

  tests::ScratchFolder scratch;
  Progress progress;

private:
  static void set(const Parameter::Target& target, const Arguments::mapped_type& value) {
    if (const auto* choice = std::get_if<Choice>(&target)) {
      choice->choose(std::ranges::find(choice->names, std::get<std::string>(value)) - choice->names.begin());
    }
    if (const auto* length = std::get_if<OptionalMetres*>(&target)) **length = std::get<double>(value);
    if (const auto* number = std::get_if<double*>(&target)) **number = std::get<double>(value);
    if (const auto* count = std::get_if<int*>(&target)) **count = static_cast<int>(std::get<double>(value));
    if (const auto* shape = std::get_if<InputShape*>(&target)) **shape = std::get<InputShape>(value);
    if (const auto* flag = std::get_if<bool*>(&target)) **flag = std::get<double>(value) != 0;
  }
};

}  // namespace lucerna::plugins
