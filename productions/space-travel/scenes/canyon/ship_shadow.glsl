#pragma once
float ship_shadow(vec3 p) { return 1.0; }
