#version 330 compatibility
out vec3 onShape;
out vec3 normal;
out vec3 toEye;

void main() {
  onShape = gl_Vertex.xyz;
  normal = gl_NormalMatrix * gl_Normal;
  bool perspective = gl_ProjectionMatrix[3][3] == 0.0;
  toEye = perspective ? -(gl_ModelViewMatrix * gl_Vertex).xyz : vec3(0.0, 0.0, 1.0);
  gl_Position = ftransform();
}
