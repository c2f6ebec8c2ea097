#version 330 compatibility
// The normal comes from the triangle itself, and so faces the viewer whichever way that is wound.
uniform vec4 colour;
in vec3 place;

void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  float light = 0.3 + 0.5 * max(dot(normal, normalize(vec3(-0.4, 0.7, 0.6))), 0.0) + 0.3 * abs(normal.z);
  gl_FragColor = vec4(colour.rgb * light, 1.0);
}
