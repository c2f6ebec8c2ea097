flat in vec4 disc;
flat in float depth;
flat in uint unlit;
flat in uint quarters;

// The colour, the depth, the centre, and the radius. Only a raking light keeps the last two.
layout(location = 0) out uvec4 point;

void main() {
  vec2 offset = gl_FragCoord.xy - disc.xy;
  float squared = dot(offset, offset);
  if (squared > disc.z) discard;
  point = uvec4(unlit, floatBitsToUint(depth), quarters, uint(sqrt(disc.z)));
  gl_FragDepth = 0.5 * (depth + disc.w * squared) / farMetres;
}
