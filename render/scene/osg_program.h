#pragma once

#include <osg/Program>

#include "resources/resources.h"

namespace lucerna::render {

/// From `resources/shaders/NAME.vert` and `NAME.frag`.
[[nodiscard]] inline osg::ref_ptr<osg::Program> programOf(const std::string& name) {
  const osg::ref_ptr program = new osg::Program;
  for (const auto& [type, ending] :
       {std::pair(osg::Shader::VERTEX, ".vert"), {osg::Shader::FRAGMENT, ".frag"}})
    program->addShader(new osg::Shader(type, std::string(resources::text("shaders/" + name + ending))));
  return program;
}

}  // namespace lucerna::render
