// The fleet's four shots. Each is composed as a picture: it says where on the screen the ships stop
// and where the planet hangs, and the world is built to match.
#pragma once

#include "common/planet.h"

enum { FLEET_SHIPS = 12, FLEET_SHOTS = 4 };

// Seconds since a ship arrived: negative until it does.
float fleet_ship_age(const scene_frame *f, int index);

// Where a ship stops, in this frame's shot.
vec3s fleet_berth(const scene_frame *f, int index);

// How far a ship slides on after the jump, in this frame's shot.
float fleet_glide(const scene_frame *f);

// The way to the sun, which each shot hangs where it needs it.
vec3s fleet_sun(const scene_frame *f, int index);

int fleet_shot(const scene_frame *f);
camera_pose fleet_pose(const scene_frame *f);
planet_framing fleet_planet(const scene_frame *f);
