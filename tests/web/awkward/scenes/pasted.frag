// Variables with no initial value, an old name, and a channel that is read as a volume.
void mainImage(out vec4 o, vec2 p) {
    for (float i; i++ < 4.;) o += sin(p.xyxy * i / vec4(19, 23, 29, 1) + iGlobalTime) / 8.;
    o += texture2D(iChannel0, p / 900.) / 2. + texture(iChannel1, p.xyx / 700.) / 4.;
}
