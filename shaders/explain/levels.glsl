// A sheet's levels are the values, channel by channel, that split its texels into equal shares.
#pragma once

const int LEVELS = 9;
