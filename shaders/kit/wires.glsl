// Where the wires are, once wires_provide has been called: see include/orrery/wires.h.
#pragma once

const int WIRE_LINKS = 15;

// The nodes are kept as offsets from rest: a float far from zero would lose a substep's move.
uniform sampler2D wires_rest;
uniform sampler3D wires_now;

vec4 wire_rest(int wire, int node) { return texelFetch(wires_rest, ivec2(node, wire), 0); }
vec3 wire_offset(int wire, int node) { return texelFetch(wires_now, ivec3(node, wire, 0), 0).xyz; }
vec3 wire_node(int wire, int node) { return wire_rest(wire, node).xyz + wire_offset(wire, node); }
float wire_radius(int wire) { return wire_rest(wire, WIRE_LINKS).w; }

// A point of a wire, with `along` from 0 to 1, on the parabola through the three nearest nodes.
vec3 wire_point(int wire, float along, out vec3 tangent) {
    float place = along * float(WIRE_LINKS);
    int node = clamp(int(place + 0.5), 1, WIRE_LINKS - 1);
    vec3 last = wire_node(wire, node - 1), here = wire_node(wire, node);
    vec3 next = wire_node(wire, node + 1);
    vec3 slope = 0.5 * (next - last), bend = (next - here) + (last - here);
    float t = place - float(node);
    tangent = normalize(slope + t * bend + 1e-9);
    return here + t * (slope + 0.5 * t * bend);
}
