// Records only which rock is seen: small triangles shade many pixels twice, so rock.frag does that.

in vec4 surface; // The place in the atlas, the form's turn in turns, and the distance ahead.

void main() { frag_color = surface; }
