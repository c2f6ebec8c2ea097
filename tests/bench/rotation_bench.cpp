// Times the rotation space beside FCL on as many threads, and counts the cells in which they differ.

#include <CLI/CLI.hpp>
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/narrowphase/collision.h>
#include <tbb/parallel_for.h>

#include <numeric>

#include "mesh/load_mesh.h"
#include "plugins/api/stopwatch.h"
#include "tests/plugins/rotation_run.h"
#include "tests/support/sample_data.h"

using namespace lucerna;
using namespace lucerna::plugins;

namespace {

/// A tube with a rippled skin around a closed curve.
Mesh tube(std::uint32_t rings, std::uint32_t sides, double radius,
          const std::function<Vector(double)>& curve) {
  Mesh mesh;
  for (std::uint32_t ring = 0; ring < rings; ++ring) {
    const double along = 2 * std::numbers::pi * ring / rings;
    const Vector way = (curve(along + 1e-4) - curve(along)).normalized();
    const Vector out = way.cross(Vector::UnitZ()).normalized();
    for (std::uint32_t side = 0; side < sides; ++side) {
      const double around = 2 * std::numbers::pi * side / sides;
      mesh.vertices.emplace_back(curve(along) + Eigen::AngleAxisd(around, way) * out * radius *
                                                    (1 + 0.1 * std::sin(9 * along + 3 * around)));
      const auto at = [&](std::uint32_t i, std::uint32_t j) {
        return (ring + i) % rings * sides + (side + j) % sides;
      };
      mesh.triangles.insert(mesh.triangles.end(),
                            {{at(0, 0), at(1, 0), at(1, 1)}, {at(0, 0), at(1, 1), at(0, 1)}});
    }
  }
  return mesh;
}

/// As in the paper, the body is in a narrow passage, and collides in about half of its orientations.
RotationRun inARing(std::array<std::uint32_t, 4> cuts, int side) {
  const auto body = [](double t) {
    return Vector(1.25 * std::cos(t), 0.55 * std::sin(t), 0.15 * std::sin(3 * t));
  };
  const auto ring = [](double t) {
    return Vector(1.3 * std::cos(t), 1.15 * std::sin(t), 0.2 * std::sin(2 * t));
  };
  return {inputMesh(tube(cuts[0], cuts[1], 0.15, body)), inputMesh(tube(cuts[2], cuts[3], 0.25, ring)),
          Vector::Zero(), side};
}

std::vector<std::uint8_t> byFcl(const RotationRun& run) {
  const auto modelOf = [&](const Mesh& mesh) {
    auto model = std::make_unique<fcl::BVHModel<fcl::OBBRSSd>>();
    model->beginModel();
    for (const auto& [a, b, c] : mesh.triangles)
      model->addTriangle(mesh.vertices[a] - *run.pivot, mesh.vertices[b] - *run.pivot,
                         mesh.vertices[c] - *run.pivot);
    model->endModel();
    return model;
  };
  const auto body = modelOf(*run.body.mesh);
  const auto obstacle = modelOf(*std::get<InputMesh>(run.obstacle).mesh);
  const RotationGrid grid{run.side};
  std::vector<std::uint8_t> colliding(grid.cells());
  tbb::parallel_for(std::uint32_t{0}, grid.cells(), [&](std::uint32_t cell) {
    fcl::CollisionResultd result;
    colliding[cell] = static_cast<std::uint8_t>(
        fcl::collide(body.get(), fcl::Transform3d(grid.rotationOf(cell)), obstacle.get(),
                     fcl::Transform3d::Identity(), fcl::CollisionRequestd(), result));
  });
  return colliding;
}

void measure(const char* name, const RotationRun& run, const cuda::Device& device, bool withPeer) {
  RotationRun::Outcome outcome;
  std::array<double, 3> seconds{};
  for (double& one : seconds) {
    outcome = run.on(device);
    one = outcome.figure<double>("seconds.compute");
  }
  const double first = seconds[0];
  std::ranges::sort(seconds);
  fmt::print("{:<10} {:>5} x {:>5} triangles, {}^3: {:>9} collide, median {:8.1f} ms, first {:8.1f} ms", name,
             run.body.mesh->triangles.size(), std::get<InputMesh>(run.obstacle).mesh->triangles.size(),
             run.side, outcome.figure<std::int64_t>("colliding"), seconds[1] * 1e3, first * 1e3);
  if (withPeer) {
    Stopwatch peer;
    const std::vector<std::uint8_t> theirs = peer.time([&] { return byFcl(run); });
    fmt::print(", FCL {:.0f} ms: {:.1f}x, and {} cells differ", peer.seconds() * 1e3,
               peer.seconds() / seconds[1],
               std::transform_reduce(theirs.begin(), theirs.end(), outcome.colliding.begin(), 0, std::plus(),
                                     std::not_equal_to()));
  }
  fmt::print("\n");
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Times the rotation space");
  bool onCuda = false;
  app.add_flag("--cuda", onCuda, "On the GPU, with the largest grid and without FCL");
  CLI11_PARSE(app, argc, argv);
  const cuda::Device& device =
      cuda::Device::choose(onCuda ? cuda::DeviceChoice::Cuda : cuda::DeviceChoice::Cpu);
  fmt::print("{}\n", device.name());
  RotationRun fine = inARing({166, 27, 191, 26}, 64);
  measure("fine", fine, device, !onCuda);
  measure("coarse", inARing({16, 4, 11, 4}, onCuda ? 512 : 128), device, !onCuda);
  if (std::filesystem::exists(tests::sampleData())) {
    const auto sample = [](const char* name) {
      return inputMesh(mesh::loadMesh(tests::sampleData() / "meshes" / name));
    };
    measure("alpha", {sample("alpharobot.obj"), sample("alphaobstacle.obj"), Vector(30, 8, 9), 64}, device,
            !onCuda);
    measure("trap", {sample("stick-bug.obj"), sample("trap.obj"), Vector(16.6, 0, 2), 64}, device, !onCuda);
  }
  fine.measures = true;
  fine.side = onCuda ? 64 : 32;
  measure("clearance", fine, device, false);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
