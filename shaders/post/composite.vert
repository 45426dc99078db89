#include "develop_setup.glsl"

void main() { set_up_developing(); }
