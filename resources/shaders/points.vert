// Places and sizes a point of the pool, as cuda::Projection and the splat kernels do.
layout(location = 0) in ivec3 position;
layout(location = 1) in uint colour;
layout(location = 2) in uint mark;

uniform int shift;
uniform ivec3 origin;
uniform mat4 toPicture;
uniform int cutCount;
uniform vec4 cuts[12];
uniform int pageSize;
uniform Words detailTree;
uniform Words nodeOfPage;
uniform Words tints;

flat out vec4 disc;  // The centre in pixels, the squared radius, and the bulge.
flat out float depth;
flat out uint unlit;
flat out uint quarters;  // The centre again, in quarters of a pixel.

void main() {
  vec4 near = vec4((position >> shift) - origin, 1.0);
  bool isCut = false;
  for (int cut = 0; cut < cutCount; ++cut) isCut = isCut || dot(cuts[cut], near) < 0.0;
  vec4 at = toPicture * near;
  vec2 centre = floor(at.xy / at.z) + 0.5;
  depth = at.w;
  gl_Position = vec4(2.0 * centre / vec2(pictureSize) - 1.0, 0.0, 1.0);
  if (isCut || depth < nearMetres || max(abs(gl_Position.x), abs(gl_Position.y)) > 1.0) {
    gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    return;
  }

  uint node = wordAt(nodeOfPage, uint(gl_VertexID / pageSize));
  float radius = radiusPixels(style, spacingAt(detailTree, node, position.x, position.y, position.z), depth);
  disc = vec4(centre, radius * radius, bulgeMetres(style, radius, depth));
  quarters = uint(4.0 * at.x / at.z) | uint(4.0 * at.y / at.z) << 16u;
  unlit = highlighted(colour, wordAt(tints, mark));
  gl_PointSize = 2.0 * floor(radius) + 1.0;
}
