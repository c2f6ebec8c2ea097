#version 330 compatibility
out vec3 place;

void main() {
  place = vec3(gl_ModelViewMatrix * gl_Vertex);
  gl_Position = gl_ProjectionMatrix * vec4(place, 1.0);
}
