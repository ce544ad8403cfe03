import { Shape } from "./burst.ts";

export const RGB_GLSL = /* glsl */ `
vec3 rgbOf(float colour) {
  uint bits = uint(colour);
  return vec3(uvec3(bits >> 16, bits >> 8, bits) & 255u) / 255.0;
}
`;

const PARTICLE_GLSL = /* glsl */ `
// (position, size), (velocity, shape) and (colour, share of its life gone, a random share).
attribute vec4 place, motion, look;
${RGB_GLSL}
`;

export const CUBE_SHADERS = {
  vertexShader: /* glsl */ `
${PARTICLE_GLSL}
flat varying vec3 vColour;

void main() {
  bool streak = int(motion.w) == ${Shape.Streak};
  float tumble = look.z * 40.0 + look.y * 5.0;
  vec3 along = normalize(streak ? motion.xyz + 1e-3 : vec3(sin(tumble), cos(tumble * 1.3), 0.6));
  vec3 across = normalize(cross(along, vec3(0.31, 0.9, 0.13)));
  mat3 turned = mat3(across, cross(along, across), along);
  vec3 sides = vec3(place.w * min(1.0, 2.5 * (1.0 - look.y)));
  if (streak) sides.z += min(length(motion.xyz) * 0.045, 1.3);
  vColour = rgbOf(look.x) * (0.95 + 0.16 * (turned * normal).y);
  gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + turned * (position * sides), 1.0);
}
`,
  fragmentShader: /* glsl */ `
flat varying vec3 vColour;

void main() {
  gl_FragColor = vec4(vColour, 1.0);
}
`,
};

export const SPRITE_SHADERS = {
  vertexShader: /* glsl */ `
${PARTICLE_GLSL}
varying vec2 vAt;
flat varying vec4 vColourAndAge;
flat varying int vShape;

void main() {
  vShape = int(motion.w);
  vAt = position.xy * 2.0;
  vColourAndAge = vec4(rgbOf(look.x), look.y);
  vec2 corner = position.xy * place.w;
  float twist = vShape == ${Shape.Slash} ? look.z * 2.4 - 1.2 : 0.0;
  corner = mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * corner;
  vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
  if (vShape == ${Shape.Beam}) {
    seen.xyz += viewMatrix[1].xyz * (position.y + 0.5) * place.w * 4.0;
    corner.y = 0.0;
  }
  // Drawn towards the eye, or the body that it bursts on would hide it.
  seen.xyz -= normalize(seen.xyz) * min(place.w * 0.5, 1.2);
  gl_Position = projectionMatrix * (seen + vec4(corner, 0.0, 0.0));
}
`,
  fragmentShader: /* glsl */ `
varying vec2 vAt;
flat varying vec4 vColourAndAge;
flat varying int vShape;

// How solid the shape is here. Over 1, it burns towards white.
float strength(float age) {
  float reach = length(vAt);
  if (vShape == ${Shape.Star}) {
    vec2 arms = sqrt(abs(vAt) / (min(age * 6.0 + 0.4, 1.0) * (1.0 - age * age)));
    return (1.0 - arms.x - arms.y) * 5.0;
  }
  if (vShape == ${Shape.Hoop}) {
    return (1.0 - abs(reach - 0.9 * sqrt(age)) * 11.0) * 2.5 * (1.0 - age);
  }
  if (vShape == ${Shape.Slash}) {
    float crescent = min(0.95 - length(vAt + vec2(0.0, 0.55)), length(vAt + vec2(0.0, 0.9)) - 0.96);
    return crescent * 22.0 * (1.0 - age * age) * step(vAt.x, age * 7.0 - 0.3);
  }
  if (vShape == ${Shape.Beam}) {
    float height = vAt.y * 0.5 + 0.5;
    return (1.0 - vAt.x * vAt.x / (1.0 - age * age)) * (1.0 - height) * min(height * 14.0, 1.0) * 0.8;
  }
  if (vShape == ${Shape.Bubble}) {
    float glint = max(1.0 - length(vAt - vec2(-0.4, 0.5)) * 6.0, 0.0) * 3.0;
    return (0.14 + pow(reach, 10.0) * 1.7 + glint) * (1.0 - smoothstep(0.96, 1.0, reach)) * (1.0 - age);
  }
  float soft = max(1.0 - reach, 0.0);
  return soft * soft * 3.2 * (1.0 - age);
}

void main() {
  float solid = strength(vColourAndAge.w);
  vec3 colour = mix(vColourAndAge.rgb, vec3(1.0), clamp(solid * 0.6 - 0.6, 0.0, 0.9));
  gl_FragColor = vec4(colour, clamp(solid, 0.0, 1.0));
}
`,
};
