// The playground. `scene::stage` describes the inputs. A name `p` is a position relative to the eye.

struct View {
    to_screen: mat4x4f,
    to_shadow: mat4x4f,
    eye: vec3f,
    haze: f32,
    sun: vec3f,
    shadow_reach: f32,
    size: vec2f,
    surface: f32,
    dark: f32,
}

const FACETED = 1.0;
const COURSE = 2.0;

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var shadows: texture_depth_2d;
@group(0) @binding(2) var nearer: sampler_comparison;

fn themed(light: vec3f, dark: vec3f) -> vec3f {
    return mix(light, dark, view.dark);
}

// From -1 to 1, for a strip of four vertices.
fn corner_of(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

fn horizon() -> vec3f {
    return themed(vec3f(0.96, 0.945, 0.91), vec3f(0.17, 0.19, 0.25));
}

fn sunlight(p: vec3f, normal: vec3f) -> f32 {
    // Looking from a little way off the surface keeps it from shading itself.
    let texel = 1.0 / f32(textureDimensions(shadows).x);
    let lifted = p + (3.6 * normal + view.sun) * view.shadow_reach * texel;
    let s = (view.to_shadow * vec4f(lifted, 1.0)).xyz;
    let uv = vec2f(0.5, -0.5) * s.xy + 0.5;
    var lit = 0.0;
    for (var i = 0u; i < 4u; i++) {
        lit += textureSampleCompareLevel(shadows, nearer, uv + 0.55 * texel * corner_of(i), s.z);
    }
    return mix(0.25 * lit, 1.0, smoothstep(0.85, 1.0, max(abs(s.x), abs(s.y))));
}

// Colours go in and come out as sRGB. Squaring is near enough to make them linear.
fn lit(colour: vec3f, p: vec3f, normal: vec3f) -> vec3f {
    let direct = max(dot(normal, view.sun), 0.0) * sunlight(p, normal);
    let ambient = mix(vec3f(0.3, 0.27, 0.25), vec3f(0.35, 0.39, 0.48), 0.5 + 0.5 * normal.y);
    let light = ambient + direct * vec3f(0.95, 0.88, 0.73);
    let haze = smoothstep(0.18, 1.0, length(p) / view.haze);
    return mix(colour * sqrt(light), horizon(), haze);
}

// The sky

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

@vertex
fn sky(@builtin(vertex_index) index: u32) -> Sky {
    let rows = transpose(view.to_screen);
    let at = corner_of(index);
    let across = rows[0].xyz / dot(rows[0], rows[0]);
    let up = rows[1].xyz / dot(rows[1], rows[1]);
    return Sky(vec4f(at, 0.0, 1.0), rows[3].xyz + at.x * across + at.y * up);
}

@fragment
fn paint_sky(in: Sky) -> @location(0) vec4f {
    let zenith = themed(vec3f(0.62, 0.77, 0.92), vec3f(0.06, 0.07, 0.11));
    return vec4f(mix(horizon(), zenith, smoothstep(-0.03, 0.24, normalize(in.ray).y)), 1.0);
}

// The ground

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) p: vec3f,
    @location(1) look: vec4f,
}

@vertex
fn ground_shadow(@location(0) position: vec3f) -> @builtin(position) vec4f {
    return view.to_shadow * vec4f(position - view.eye, 1.0);
}

@vertex
fn ground(@location(0) position: vec3f, @location(1) look: vec4f) -> Ground {
    let p = position - view.eye;
    return Ground(view.to_screen * vec4f(p, 1.0), p, look);
}

// 1 on each whole number, a pixel wide. Lines fade out where they would crowd.
fn lines(at: vec3f) -> vec3f {
    let width = max(fwidth(at), vec3f(1e-4));
    let line = 1.0 - min(abs(fract(at + 0.5) - 0.5) / width, vec3f(1.0));
    return line * (1.0 - smoothstep(vec3f(0.08), vec3f(0.35), width));
}

@fragment
fn paint_ground(in: Ground) -> @location(0) vec4f {
    var facet = normalize(cross(dpdx(in.p), dpdy(in.p)));
    facet *= -sign(dot(facet, in.p));
    let blended = normalize(in.look.xyz) * select(-1.0, 1.0, dot(in.look.xyz, facet) >= 0.0);
    let normal = select(blended, facet, view.surface == FACETED);

    // Turf, unless it is built on the floor or is a reader's mesh.
    let level = themed(vec3f(0.66, 0.78, 0.5), vec3f(0.33, 0.46, 0.37));
    let steep = themed(vec3f(0.76, 0.77, 0.53), vec3f(0.42, 0.47, 0.37));
    let stone = themed(vec3f(0.93, 0.89, 0.82), vec3f(0.62, 0.62, 0.66));
    let built = view.surface == FACETED || (view.surface == COURSE && in.p.y + view.eye.y > 0.004);
    var colour = select(mix(steep, level, smoothstep(0.75, 1.0, normal.y)), stone, built);

    // A dent bares the soil, with a contour for each 10 cm of depth.
    let depth = 2.0 * in.look.w;
    let sand = themed(vec3f(0.95, 0.8, 0.53), vec3f(0.8, 0.61, 0.36));
    let clay = mix(vec3f(0.76, 0.46, 0.25), vec3f(0.42, 0.22, 0.17), smoothstep(0.4, 2.0, depth));
    let contour = lines(vec3f(10.0 * depth - 0.3)).x;
    let soil = mix(sand, clay, smoothstep(0.0, 0.55, depth)) * (1.0 - 0.2 * contour);
    colour = mix(colour, soil, clamp((depth - 0.03) / max(fwidth(depth), 1e-5) + 0.5, 0.0, 1.0));

    // A line every metre shows the shape. One that lies in the surface would cover all of it.
    let grid = lines(in.p + fract(view.eye) + 0.013) * step(abs(facet), vec3f(0.9));
    colour *= 1.0 - 0.1 * max(max(grid.x, grid.z), grid.y * step(abs(facet.y), 0.3));
    return vec4f(lit(colour, in.p, normal), 1.0);
}

@vertex
fn wire(@location(0) position: vec3f, @location(1) look: vec4f) -> Ground {
    // Drawn a little nearer, so that the faces do not hide it.
    let p = position - view.eye;
    return Ground(view.to_screen * vec4f(0.996 * p, 1.0), p, look);
}

@fragment
fn paint_wire(in: Ground) -> @location(0) vec4f {
    let alpha = 0.5 * (1.0 - smoothstep(0.05, 0.45, length(in.p) / view.haze));
    return alpha * vec4f(themed(vec3f(0.36, 0.21, 0.02), vec3f(0.98, 0.85, 0.6)), 1.0);
}

// Balls. Each is a square that faces the eye, and each of its pixels casts a ray.

struct Ball {
    @builtin(position) clip: vec4f,
    @location(0) p: vec3f,
    @location(1) @interpolate(flat, either) sphere: vec4f,
    @location(2) @interpolate(flat, either) turn: vec4f,
    @location(3) @interpolate(flat, either) colour: vec4f,
}

struct Disc {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn ball_shadow(@builtin(vertex_index) index: u32, @location(0) sphere: vec4f) -> Disc {
    let middle = view.to_shadow * vec4f(sphere.xyz - view.eye, 1.0);
    let at = corner_of(index);
    return Disc(middle + vec4f(at * sphere.w / view.shadow_reach, 0.0, 0.0), at);
}

@fragment
fn round_off(in: Disc) {
    if dot(in.at, in.at) > 1.0 {
        discard;
    }
}

@vertex
fn ball(
    @builtin(vertex_index) index: u32,
    @location(0) sphere: vec4f,
    @location(1) turn: vec4f,
    @location(2) colour: vec4f,
) -> Ball {
    let center = sphere.xyz - view.eye;
    let across = normalize(cross(center, vec3f(1e-4, 1.0, 0.0)));
    let up = normalize(cross(across, center));
    let r = sphere.w;
    let half = 1.1 * r * inverseSqrt(max(1.0 - r * r / dot(center, center), 0.05));
    let at = corner_of(index);
    let p = center + half * (at.x * across + at.y * up);
    return Ball(view.to_screen * vec4f(p, 1.0), p, vec4f(center, r), turn, colour);
}

struct Painted {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn paint_ball(in: Ball) -> Painted {
    let ray = normalize(in.p);
    let r = in.sphere.w;
    let along = dot(ray, in.sphere.xyz);
    let miss = length(along * ray - in.sphere.xyz);
    let alpha = clamp((r - miss) / max(fwidth(miss), 1e-6) + 0.5, 0.0, 1.0);
    let p = (along - sqrt(max(r * r - miss * miss, 0.0))) * ray;
    let normal = normalize(p - in.sphere.xyz);

    let own = normal + 2.0 * cross(in.turn.xyz, cross(in.turn.xyz, normal) - in.turn.w * normal);
    let band = min(abs(own.y) - 0.16, 0.95 - abs(own.y));
    let stripe = in.colour.a * clamp(0.5 - band / max(fwidth(own.y), 1e-6), 0.0, 1.0);
    var colour = lit(mix(in.colour.rgb, vec3f(0.97), stripe), p, normal);
    colour += 0.3 * pow(max(dot(reflect(ray, normal), view.sun), 0.0), 24.0);
    if alpha < 0.02 {
        discard;
    }
    let clip = view.to_screen * vec4f(p, 1.0);
    return Painted(alpha * vec4f(colour, 1.0), clamp(clip.z / clip.w, 0.0, 1.0));
}

// The X-ray

struct Stroke {
    @builtin(position) clip: vec4f,
    // In pixels: along the line and across it, then its length and half its width.
    @location(0) place: vec4f,
    @location(1) colour: vec4f,
}

@vertex
fn stroke(
    @builtin(vertex_index) index: u32,
    @location(0) first: vec3f,
    @location(1) second: vec3f,
    @location(2) third: vec4f,
    @location(3) colour: vec4f,
) -> Stroke {
    var a = view.to_screen * vec4f(first - view.eye, 1.0);
    var b = view.to_screen * vec4f(second - view.eye, 1.0);
    if third.w == 0.0 {
        let c = view.to_screen * vec4f(third.xyz - view.eye, 1.0);
        return Stroke(select(select(c, b, index == 1u), a, index == 0u), vec4f(0.0, 0.0, 0.0, 9.0), colour);
    }

    // Cut off the part that is behind the eye.
    const NEAR = 0.1;
    if max(a.w, b.w) < NEAR {
        return Stroke(vec4f(2.0, 2.0, 2.0, 1.0), vec4f(0.0), colour);
    } else if a.w < NEAR {
        a = mix(a, b, (NEAR - a.w) / (b.w - a.w));
    } else if b.w < NEAR {
        b = mix(b, a, (NEAR - b.w) / (a.w - b.w));
    }
    let start = 0.5 * view.size * a.xy / a.w;
    let span = 0.5 * view.size * b.xy / b.w - start;
    let along = normalize(span + vec2f(1e-4, 0.0));
    let at = corner_of(index);
    let place = at * (0.5 * third.w + 1.0) + vec2f(max(at.x, 0.0) * length(span), 0.0);
    let pixel = start + place.x * along + place.y * vec2f(-along.y, along.x);
    return Stroke(vec4f(2.0 * pixel / view.size, 0.5, 1.0), vec4f(place, length(span), 0.5 * third.w), colour);
}

@fragment
fn paint_stroke(in: Stroke) -> @location(0) vec4f {
    let away = length(vec2f(in.place.x - clamp(in.place.x, 0.0, in.place.z), in.place.y));
    let alpha = in.colour.a * clamp(in.place.w - away + 0.5, 0.0, 1.0);
    return alpha * vec4f(in.colour.rgb, 1.0);
}
