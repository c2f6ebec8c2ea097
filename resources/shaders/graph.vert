#version 330 compatibility
// Spreads a quad to face the viewer: a sphere's, or with a direction as its normal, a tube's.
uniform float pictureHeight;
out vec2 across;
out vec4 colour;

void main() {
  vec4 place = gl_ModelViewMatrix * gl_Vertex;
  bool perspective = gl_ProjectionMatrix[3][3] == 0.0;
  float metresPerPoint = 2.0 * (perspective ? max(-place.z, 0.0) : 1.0) / gl_ProjectionMatrix[1][1] / pictureHeight;
  across = gl_MultiTexCoord0.xy;
  if (gl_Normal == vec3(0.0)) {
    place.xy += across * clamp(0.09, 3.0 * metresPerPoint, 22.0 * metresPerPoint);
  } else {
    vec3 side = cross(mat3(gl_ModelViewMatrix) * gl_Normal, perspective ? place.xyz : vec3(0.0, 0.0, -1.0));
    place.xyz += side / max(length(side), 1e-9) * across.x * max(0.03, 1.3 * metresPerPoint);
  }
  colour = gl_Color;
  gl_Position = gl_ProjectionMatrix * place;
}
