#include <osg/Geometry>
#include <osg/TriangleFunctor>
#include <osgDB/FileNameUtils>
#include <osgDB/Registry>

#include <fstream>

#include "core/error.h"
#include "render/labels/icon_mesh.h"

namespace lucerna::render {
namespace {

constexpr std::uintmax_t maxFileBytes = std::uintmax_t{500} << 20;

struct CornerList {
  void operator()(const osg::Vec3& a, const osg::Vec3& b, const osg::Vec3& c) {
    for (const osg::Vec3d corner : {a, b, c}) corners.emplace_back((corner * toWorld).ptr());
  }

  osg::Matrixd toWorld;
  std::vector<Vector> corners;
};

struct TriangleCollector final : osg::NodeVisitor {
  TriangleCollector() : osg::NodeVisitor(TRAVERSE_ACTIVE_CHILDREN) {}

  using osg::NodeVisitor::apply;
  void apply(osg::Drawable& drawable) override {
    triangles.toWorld = osg::computeLocalToWorld(getNodePath());
    drawable.accept(triangles);
  }

  osg::TriangleFunctor<CornerList> triangles;
};

/// A model may name textures, scripts and other models, on other hosts too. An icon needs none of them.
struct NoOtherFiles final : osgDB::ReadFileCallback {
  using Result = osgDB::ReaderWriter::ReadResult;

  Result readObject(const std::string& /*name*/, const osgDB::Options* /*options*/) override { return {}; }
  Result readImage(const std::string& /*name*/, const osgDB::Options* /*options*/) override { return {}; }
  Result readNode(const std::string& /*name*/, const osgDB::Options* /*options*/) override { return {}; }
  Result readShader(const std::string& /*name*/, const osgDB::Options* /*options*/) override { return {}; }
  Result readScript(const std::string& /*name*/, const osgDB::Options* /*options*/) override { return {}; }
  Result readHeightField(const std::string& /*name*/, const osgDB::Options* /*options*/) override {
    return {};
  }
};

}  // namespace

IconMesh IconMesh::read(const std::filesystem::path& file) {
  const std::string format = osgDB::getLowerCaseFileExtension(file);
  const auto refusal = [&](std::string_view cause) {
    return Error("Cannot make an icon of '{}': {}. Choose an OBJ, 3DS or OSG mesh.", file.string(), cause);
  };
  if (format != "obj" && format != "3ds" && format != "osg") throw refusal("it is of another kind");
  std::ifstream stream(file, std::ios::binary);
  if (!stream || !std::filesystem::is_regular_file(file)) throw refusal("it cannot be read");
  if (std::filesystem::file_size(file) > maxFileBytes) throw refusal("it is larger than 500 MB");
  osgDB::ReaderWriter* reader = osgDB::Registry::instance()->getReaderWriterForExtension(format);
  if (reader == nullptr) throw refusal("OpenSceneGraph's plug-in for it is not installed");

  const osg::ref_ptr options = new osgDB::Options("noTriStripPolygons");
  options->setReadFileCallback(new NoOtherFiles);
  const osg::ref_ptr model = reader->readNode(stream, options).takeNode();
  if (!model) throw refusal("it is damaged");
  TriangleCollector collector;
  model->accept(collector);
  return fitted(file, collector.triangles.corners);
}

}  // namespace lucerna::render
