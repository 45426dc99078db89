// Shows a canvas in the centre of the frame, with hard pixels: see include/orrery/canvas.h.
uniform sampler2D canvas_picture; // sRGB bytes, top row first.
uniform float canvas_scale;       // The frame's pixels to one of the canvas's.
uniform vec3 canvas_border;

vec3 scene(vec2 pixel) {
    vec2 size = vec2(textureSize(canvas_picture, 0));
    vec2 corner = floor(0.5 * (resolution - floor(size * canvas_scale + 0.5)));
    vec2 at = (vec2(pixel.x, resolution.y - pixel.y) - corner) / canvas_scale;
    vec2 inside = clamp(at, vec2(0.0), size - 1.0 / 256.0);
    vec3 color = texelFetch(canvas_picture, ivec2(inside), 0).rgb;
    return at == inside ? color : canvas_border;
}
