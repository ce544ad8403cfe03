/**
 * Rewrites a page's shaders so that a pixel is magenta if its shader, or that of one of its vertices,
 * did something whose result GLSL leaves undefined. Such a shader may look right on one driver alone.
 */

/** A function's parameters, and when its result is undefined. Operands are taken as `vec4`s. */
const UNDEFINED_WHEN = {
  smoothstep: ["a, b, c", "any(greaterThanEqual(wide(a), wide(b)))"],
  clamp: ["a, b, c", "any(greaterThan(wide(b), wide(c)))"],
  pow: ["a, b", "least(a) < 0.0 || least(a) == 0.0 && least(b) <= 0.0"],
  sqrt: ["a", "least(a) < 0.0"],
  inversesqrt: ["a", "least(a) <= 0.0"],
  log: ["a", "least(a) <= 0.0"],
  asin: ["a", "least(1.0 - abs(a)) < 0.0"],
  acos: ["a", "least(1.0 - abs(a)) < 0.0"],
  atan: ["a, b", "least(abs(a) + abs(b)) == 0.0"],
  mod: ["a, b", "least(abs(b)) == 0.0"],
  normalize: ["a", "length(a) == 0.0"],
  // These compare with the neighbouring pixels, which a discard may have ended.
  ...Object.fromEntries(["fwidth", "dFdx", "dFdy"].map((name) => [name, ["a", "isDiscarded"]])),
  texture: ["a, b", "isDiscarded"],
};

const CHECKS = /* glsl */ `
precision highp float;
bool isUndefined = false, isDiscarded = false;
#define discard isDiscarded = true
vec4 wide(float a) { return vec4(a); }
vec4 wide(vec2 a) { return a.xyyy; }
vec4 wide(vec3 a) { return a.xyzz; }
vec4 wide(vec4 a) { return a; }
float leastOf(vec4 a) { return min(min(a.x, a.y), min(a.z, a.w)); }
#define least(a) leastOf(wide(a))
float flag(bool now) { isUndefined = isUndefined || now; return 1.0; }
${
  // A macro is not expanded within itself, so each ends by calling the built-in function.
  Object.entries(UNDEFINED_WHEN).map(([name, [operands, condition]]) =>
    `#define ${name}(${operands}) (flag(${
      condition.replace(/\b[abc]\b/g, "($&)")
    }) * ${name}(${operands}))`
  ).join("\n")}
`;

const VERTEX_MAIN = /* glsl */ `
out float vUndefined;
void main() {
  uncheckedMain();
  vUndefined = float(isUndefined);
}
`;

const FRAGMENT_MAIN = /* glsl */ `
#undef discard
in float vUndefined;
void main() {
  uncheckedMain();
  if (isUndefined || vUndefined > 0.0 || any(isnan(gl_FragColor))) gl_FragColor = vec4(1, 0, 1, 1);
  else if (isDiscarded) discard;
}
`;

/** Applies to every shader that is compiled afterwards. */
export function checkShaders(): void {
  const { prototype } = WebGL2RenderingContext;
  const { shaderSource } = prototype;
  prototype.shaderSource = function (shader, source): void {
    const isVertex = this.getShaderParameter(shader, this.SHADER_TYPE) === this.VERTEX_SHADER;
    const checked = source.replace("\n", CHECKS).replace("void main(", "void uncheckedMain(");
    shaderSource.call(this, shader, checked + (isVertex ? VERTEX_MAIN : FRAGMENT_MAIN));
    // One that doesn't compile would draw nothing, and so pass.
    this.compileShader(shader);
    if (!this.getShaderParameter(shader, this.COMPILE_STATUS)) {
      throw new Error(this.getShaderInfoLog(shader)!);
    }
  };
}

/** Counts the magenta pixels of a canvas that has just been drawn on. */
export function countUndefined(canvas: HTMLCanvasElement): number {
  const gl = canvas.getContext("webgl2")!;
  const pixels = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return new Uint32Array(pixels.buffer).filter((pixel) => pixel === 0xffff00ff).length;
}
