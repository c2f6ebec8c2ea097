// Shows the picture that the splat kernels finished.
uniform Words colours;
uniform Words depths;

void main() {
  ivec2 pixel = picturePixel(gl_FragCoord.xy);
  uint index = uint(pixel.y * pictureSize.x + pixel.x);
  gl_FragColor = unpacked(wordAt(colours, index));
  gl_FragDepth = windowDepth(uintBitsToFloat(wordAt(depths, index)));
}
