// The volume of a cloudscape. Its texels widen with distance, so that it covers the whole plane.
#pragma once

uniform vec3 cloud_extent; // Its lowest and highest y, and the half width of its middle half.
uniform sampler3D cloud_volume;

vec3 cloud_point(vec3 uvw) {
    vec2 across = 2.0 * uvw.xy - 1.0;
    return vec3(cloud_extent.z * across / (1.0 - abs(across)),
                mix(cloud_extent.x, cloud_extent.y, uvw.z))
        .xzy;
}

// The depth inside the cloud in metres, the share of the sun, and the share of the sky.
vec3 cloud_at(vec3 p) {
    vec3 uvw = vec3(0.5 + 0.5 * p.xz / (abs(p.xz) + cloud_extent.z),
                    (p.y - cloud_extent.x) / (cloud_extent.y - cloud_extent.x));
    return textureLod(cloud_volume, uvw, 0.0).rgb;
}
