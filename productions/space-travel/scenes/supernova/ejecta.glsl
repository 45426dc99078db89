// How far the baked gas reaches, in radii of the shock front.
#pragma once

const float EJECTA_REACH = 1.12;
