// Drawing. A diagram is WIDTH units wide on any screen, with y downward. Lines and words are
// measured in CSS pixels instead, so that they do not shrink on a phone.
/* global TAU, between, clamp, make, plus, times, toward, turned */
/* exported Pen, SIXTEEN, WIDTH, cornersOf, fade, toneMap */

const WIDTH = 640;

/** @param {number} hex */
const rgb = (hex) => [hex >> 16, hex >> 8 & 255, hex & 255].map((byte) => byte / 255);

const ON_PAPER = {
  ground: rgb(0xece5d6), ink: rgb(0x211e1a), faded: rgb(0x6b645a), solid: rgb(0xc9bfaa),
  rust: rgb(0xb04a18), blue: rgb(0x2a6488), gold: rgb(0xcf9015), green: rgb(0x36713f),
};
const ON_NIGHT = {
  ground: rgb(0x101119), ink: rgb(0xefe9dd), faded: rgb(0xa29d94), solid: rgb(0x34343f),
  rust: rgb(0xf08a52), blue: rgb(0x72b6e4), gold: rgb(0xffcb62), green: rgb(0x86cf8c),
};

// The palette of Megademo's machine.
const SIXTEEN = [0x000000, 0x180c38, 0x441878, 0x9024a4, 0xf8409c, 0xffa8a0, 0x641038, 0xd02438,
  0xff8424, 0xffe458, 0x18288c, 0x2868ec, 0x38ccf8, 0x109c8c, 0xa0f8d8, 0xffffff].map(rgb);

/** @type {(colour: Point, opacity: number) => Point} */
const fade = ([r, g, b], opacity) => [r, g, b, opacity];

/** @param {Point} colour */
const css = ([r, g, b, a = 1]) => `rgba(${255 * r}, ${255 * g}, ${255 * b}, ${a})`;

/**
 * From light to what a screen is sent, by Narkowicz's curve.
 * @param {number} x
 */
const toneMap = (x) => clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14)) ** (1 / 2.2);

/** @param {number[]} area */
const cornersOf = ([x, y, w, h]) => [[x, y], [x + w, y], [x + w, y + h], [x, y + h]];

class Pen {
  /**
   * Clears the canvas.
   * @param {HTMLCanvasElement} canvas @param {number} height
   */
  constructor(canvas, height, isDark = false) {
    const width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 3));
    if (canvas.width !== width || canvas.height !== Math.round(width * height / WIDTH))
      Object.assign(canvas, { width, height: Math.round(width * height / WIDTH) });
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.context.setTransform(width / WIDTH, 0, 0, canvas.height / height, 0, 0);
    this.context.lineCap = this.context.lineJoin = 'round';
    this.height = height;
    this.pixel = WIDTH / canvas.clientWidth;
    this.em = (canvas.clientWidth < 460 ? 13.5 : 15.5) * this.pixel;
    this.context.font = `italic ${this.em}px ${getComputedStyle(canvas).fontFamily}`;
    this.inks = isDark ? ON_NIGHT : ON_PAPER;
    this.box([0, 0, WIDTH, height], this.inks.ground);
  }

  /** @param {Point[]} points */
  trace(points) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  /**
   * Fills the path, or with a width outlines it.
   * @param {Point} colour @param {number} width
   */
  finish(colour, width) {
    this.context.fillStyle = this.context.strokeStyle = css(colour);
    if (!width) return this.context.fill();
    this.context.lineWidth = width * this.pixel;
    this.context.stroke();
  }

  /** @param {Point[]} points @param {Point} colour */
  line(points, colour, width = 1.5) {
    this.trace(points);
    this.finish(colour, width);
  }

  /** @param {Point[]} points @param {Point} colour */
  dashes(points, colour, width = 1) {
    this.context.setLineDash([3 * this.pixel, 4 * this.pixel]);
    this.line(points, colour, width);
    this.context.setLineDash([]);
  }

  /** @param {Point[]} corners @param {Point} colour */
  shape(corners, colour, width = 0) {
    this.trace(corners);
    this.context.closePath();
    this.finish(colour, width);
  }

  /** @param {number[]} area Left, top, width and height. @param {Point} colour */
  box(area, colour, width = 0) {
    this.shape(cornersOf(area), colour, width);
  }

  /** @param {Point} centre @param {number} radius @param {Point} colour */
  disc([x, y], radius, colour, width = 0) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), 0, TAU);
    this.finish(colour, width);
  }

  /**
   * A disc whose radius is in pixels.
   * @param {Point} centre @param {Point} colour
   */
  dot(centre, colour, radius = 3.5) {
    this.disc(centre, radius * Math.sqrt(this.pixel), colour);
  }

  /** @param {Point} centre @param {number} radius @param {Point} colour */
  glow([x, y], radius, colour) {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (const at of [0, 0.15, 0.3, 0.5, 0.75, 1])
      gradient.addColorStop(at, css(fade(colour, (1 - at) ** 3)));
    this.context.fillStyle = gradient;
    this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** @param {Point} from @param {Point} to @param {Point} colour */
  arrow(from, to, colour, width = 1.5) {
    const barb = (/** @type {number} */ angle) =>
      plus(to, turned(toward(to, from), angle), 8 * this.pixel);
    this.line([from, to], colour, width);
    this.line([barb(-0.4), to, barb(0.4)], colour, width);
  }

  /** @param {Point} at @param {Point} target What it looks at. */
  eye(at, target) {
    const way = toward(at, target), corner = plus(at, way, -20);
    const rim = (/** @type {number} */ angle, radius = 20) =>
      plus(corner, turned(way, angle), radius);
    this.line([rim(-0.5, 26), corner, rim(0.5, 26)], this.inks.ink);
    this.line(times(9, (i) => rim(i / 8 - 0.5)), this.inks.ink);
    this.disc(rim(0, 17), 3.6, this.inks.ink);
  }

  /**
   * A graph of a function from 0..1 to 0..1.
   * @param {number[]} area @param {(x: number) => number} curve @param {Point} colour
   */
  plot([x, y, w, h], curve, colour, width = 2, wash = 0) {
    const points = times(w + 1, (i) => [x + i, y + h - h * curve(i / w)]);
    if (wash) this.shape([[x, y + h], ...points, [x + w, y + h]], fade(colour, wash));
    this.line(points, colour, width);
  }

  /**
   * Words, which are kept inside the picture.
   * @param {string} words @param {Point} at
   * @param {number} anchor 0 if `at` is their left end, and 1 if their right.
   */
  label(words, [x, y], colour = this.inks.faded, anchor = 0.5) {
    const { context, em } = this, { width } = context.measureText(words);
    const left = clamp(x - anchor * width, 4, WIDTH - 4 - width);
    const base = clamp(y + 0.3 * em, em, this.height - 0.4 * em);
    context.lineWidth = 3.5 * this.pixel;
    context.strokeStyle = css(fade(this.inks.ground, 0.85));
    context.strokeText(words, left, base);
    const isPale = colour === ON_PAPER.gold; // Too pale for small print.
    context.fillStyle = css(isPale ? between(colour, ON_PAPER.ink, 0.3) : colour);
    context.fillText(words, left, base);
  }

  /**
   * Type that is part of the picture, and so is measured in its units.
   * @param {string} letters @param {Point} at The left end of the baseline. @param {number} size
   */
  type(letters, [x, y], size, colour = this.inks.ink) {
    this.context.save();
    this.context.font = `${size}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
    this.context.fillStyle = css(colour);
    this.context.fillText(letters, x, y);
    this.context.restore();
  }

  /**
   * Asks for the colour at the middle of each cell of an area, as a shader is asked.
   * @param {number[]} area @param {number} cell Its size.
   * @param {(x: number, y: number) => Point} shade
   */
  paint([x, y, w, h], cell, shade, isSmooth = true) {
    const image = new ImageData(Math.round(w / cell), Math.round(h / cell));
    const { width, height, data } = image;
    for (let i = 0; i < width * height; i++) {
      const colour = shade(x + (i % width + 0.5) * w / width,
        y + (Math.floor(i / width) + 0.5) * h / height);
      for (let k = 0; k < 4; k++) data[4 * i + k] = k < colour.length ? 255 * colour[k] : 255;
    }
    const sheet = Object.assign(make('canvas', ''), { width, height });
    /** @type {CanvasRenderingContext2D} */ (sheet.getContext('2d')).putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = isSmooth;
    this.context.drawImage(sheet, x, y, w, h);
  }

  /**
   * A distance field as a contour map: solid inside.
   * @param {(p: Point) => number} field
   */
  contours(field, strength = 1) {
    const { ground, ink, solid, blue } = this.inks, cell = Math.max(1.25, this.pixel / 1.5);
    this.paint([0, 0, WIDTH, this.height], cell, (x, y) => {
      const d = field([x, y]), offLine = Math.abs(d - 16 * Math.round(d / 16));
      const ring = clamp(1.2 - offLine / cell);
      if (d < 0) return between(solid, ink, d > -8 ? ring : 0.12 * ring * strength);
      if (d < 8 && ring) return between(ground, ink, ring);
      return between(ground, blue, strength * Math.exp(-d / 110) * (0.2 + 0.35 * ring));
    });
  }

  /**
   * Keeps what `draw` draws inside an outline.
   * @param {Point[]} outline @param {() => void} draw
   */
  within(outline, draw) {
    this.context.save();
    this.trace(outline);
    this.context.clip();
    draw();
    this.context.restore();
  }
}
