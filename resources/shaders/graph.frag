#version 330 compatibility
uniform float opacity;
in vec2 across;
in vec4 colour;

void main() {
  float facing = sqrt(max(1.0 - dot(across, across), 0.0));
  gl_FragColor = vec4(colour.rgb * (0.45 + 0.55 * facing) + 0.25 * pow(facing, 30.0), opacity * smoothstep(0.0, 0.35, facing));
}
