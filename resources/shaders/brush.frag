#version 330 compatibility
// Nearly clear, so that the surface stays visible, but for a sphere's rim and a box's edges.
uniform vec4 colour;
in vec3 onShape;
in vec3 normal;
in vec3 toEye;

void main() {
  float rim = pow(1.0 - abs(dot(normalize(normal), normalize(toEye))), 3.0);
  vec3 nearFace = step(0.97, abs(onShape));
  float edge = step(1.5, nearFace.x + nearFace.y + nearFace.z);
  gl_FragColor = vec4(colour.rgb, 0.12 + 0.7 * max(rim, edge));
}
