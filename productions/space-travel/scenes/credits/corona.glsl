// How far the corona of the sun ball is seen, in its radii.
#pragma once

const float REACH = 3.4;
