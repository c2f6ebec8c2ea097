// Places and sizes a point of the pool, as cuda::Projection and the splat kernels do.
layout(location = 0) in ivec3 position;
layout(location = 1) in uint colour;
layout(location = 2) in uint mark;

uniform int shift;
uniform ivec3 origin;
uniform mat4 toPicture;
uniform int pageSize;
uniform Words detailTree;
uniform Words nodeOfPage;
uniform Words tints;

flat out vec4 disc;  // The centre in pixels, the squared radius, and the bulge.
flat out float depth;
flat out uint unlit;

void main() {
  vec4 at = toPicture * vec4((position >> shift) - origin, 1.0);
  vec2 centre = floor(at.xy / at.z) + 0.5;
  depth = at.w;
  gl_Position = vec4(2.0 * centre / vec2(pictureSize) - 1.0, 0.0, 1.0);
  if (depth < nearMetres || max(abs(gl_Position.x), abs(gl_Position.y)) > 1.0) {
    gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    return;
  }

  uint node = wordAt(nodeOfPage, uint(gl_VertexID / pageSize));
  float radius = radiusPixels(style, spacingAt(detailTree, node, position.x, position.y, position.z), depth);
  disc = vec4(centre, radius * radius, bulgeMetres(style, radius, depth));
  unlit = highlighted(colour, wordAt(tints, mark));
  gl_PointSize = 2.0 * floor(radius) + 1.0;
}
