// Lights and shows what points.frag drew.
uniform usampler2D coloursAndDepths;

float depthAt(ivec2 pixel) {
  return uintBitsToFloat(texelFetch(coloursAndDepths, clamp(pixel, ivec2(0), pictureSize - 1), 0).g);
}

void main() {
  ivec2 pixel = picturePixel(gl_FragCoord.xy);
  ivec2 across = ivec2(style.eyeDomePixels, 0);
  float depth = depthAt(pixel);
  uint lit = eyeDomeLit(style, texelFetch(coloursAndDepths, pixel, 0).r, depth, depthAt(pixel - across),
                        depthAt(pixel + across), depthAt(pixel - across.yx), depthAt(pixel + across.yx));
  gl_FragColor = unpacked(depth < noDepth ? lit : background(float(pixel.y) / float(pictureSize.y)));
  gl_FragDepth = windowDepth(depth);
}
