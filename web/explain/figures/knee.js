// 1: where a knee must be, given a hip and a foot. 2: a walk, from the path of the feet.
/* global TAU, WIDTH, between, clamp, distance, fade, figure, fract, plus, smoothstep, times */
/* global toward, turned */

figure('knee', 2, (f) => {
  f.height = 300;
  const BONE = 100, GROUND = 264, PLANTED = 0.62, STRIDE = 230, LIFT = 42;
  /** @param {Point} hip @param {Point} foot @param {number} way */
  function leg(hip, foot, way) {
    const half = Math.min(distance(hip, foot) / 2, BONE), along = toward(hip, foot);
    const middle = plus(hip, along, half), out = Math.sqrt(BONE * BONE - half * half);
    return [hip, plus(middle, turned(along, -way * TAU / 4), out), plus(middle, along, half)];
  }
  /** @param {Pen} pen @param {Point[]} joints @param {Point} ink */
  function bones(pen, joints, ink) {
    pen.line(joints, ink, 7);
    for (const joint of joints) pen.dot(joint, pen.inks.ground, 2);
  }

  if (f.step === 1) {
    const HIP = [300, 100], foot = f.handle('The foot', [370, 225], 'blue');
    return (pen) => {
      const { rust, blue, ink, faded } = pen.inks, joints = leg(HIP, foot.at, 1);
      pen.disc(HIP, BONE, fade(faded, 0.6), 1);
      pen.disc(joints[2], BONE, fade(blue, 0.6), 1);
      bones(pen, leg(HIP, foot.at, -1), fade(ink, 0.15));
      pen.dashes([HIP, joints[2]], faded);
      pen.line([between(HIP, joints[2], 0.5), joints[1]], rust, 2);
      bones(pen, joints, ink);
      pen.label('hip', plus(HIP, [0, -22]));
    };
  }

  const walked = f.clock(2, 0.8, '', 0.45);
  const way = f.choice(['A foreleg', 'A hind leg']);
  /** @param {number} phase */
  function footfall(phase) {
    const swing = clamp((fract(phase) - PLANTED) / (1 - PLANTED));
    return [320 + STRIDE * (PLANTED / 2 - fract(phase) + smoothstep(0, 1, swing)),
      GROUND - LIFT * Math.sin(Math.PI * swing)];
  }
  return (pen) => {
    const { rust, ink, solid, faded } = pen.inks, HIP = [320, 88];
    pen.box([0, GROUND + 4, WIDTH, 40], solid);
    for (let i = 0; i < 16; i++)
      pen.dot([(i - fract(5 * walked.value)) * STRIDE / 5, GROUND + 18], faded, 2);
    pen.line(times(101, (i) => footfall(i / 100)), rust, 1.5);
    for (const late of [0.5, 0])
      bones(pen, leg(HIP, footfall(walked.value + late), 1 - 2 * way.value), late ? solid : ink);
    pen.dot(footfall(walked.value), rust, 6);
    pen.disc(HIP, 20, ink);
  };
});
