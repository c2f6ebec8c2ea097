// Writes the depths that the splat kernels found, for meshes to be tested against.
uniform Words depths;
uniform int rowLength;

void main() {
  ivec2 pixel = picturePixel(gl_FragCoord.xy);
  gl_FragDepth = windowDepth(uintBitsToFloat(wordAt(depths, uint(pixel.y * rowLength + pixel.x))));
}
