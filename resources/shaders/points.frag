flat in vec4 disc;
flat in float depth;
flat in uint unlit;

layout(location = 0) out uvec2 colourAndDepth;

void main() {
  vec2 offset = gl_FragCoord.xy - disc.xy;
  float squared = dot(offset, offset);
  if (squared > disc.z) discard;
  colourAndDepth = uvec2(unlit, floatBitsToUint(depth));
  gl_FragDepth = 0.5 * (depth + disc.w * squared) / farMetres;
}
