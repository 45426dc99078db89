// The band of the frame that the scroller waves in.
#include "kit/quad.glsl"
#include "scroller.glsl"

void main() {
    const float REACH = 0.24; // Of the wave, the letters and the shade behind them.
    vec2 corner = quad_corner() * vec2(frame_aspect(), REACH);
    corner.y = scroller_height() + corner.y / scroller_recession(corner.x);
    gl_Position = quad_position(corner);
}
