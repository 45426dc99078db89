// The controls that stand under a paragraph of the notes: a slider for each parameter that its
// links set, and a button for each edit that it spells out.
/* exported Trials, blockOf */
/* global SOURCES, pickAll, make, setPressed, suggestionsIn */

const BLOCKS = '.prose :is(p, li:not(:has(p)))';

/** @param {HTMLElement} link The paragraph or item of the notes in which it stands, if any. */
const blockOf = (link) => /** @type {HTMLElement | null} */ (link.closest(BLOCKS));

class Trials {
  /**
   * @param {Map<HTMLElement, Cue>} cues
   * @param {Sliders} sliders
   * @param {Editor} editor
   * @param {(cue: Cue, block: HTMLElement, moved?: string) => void} setScene Brings the stage to
   *   where a control's effect is seen.
   */
  constructor(cues, sliders, editor, setScene) {
    this.sliders = sliders;
    this.editor = editor;
    this.setScene = setScene;
    /** @type {Map<Suggestion, HTMLButtonElement[]>} One in the notes, and one in the editor. */
    this.buttons = new Map();
    /** @type {Map<string, string>} What the links so far last gave each parameter. */
    this.given = new Map();

    /** @type {Cue} An edit is to the file that was last linked to. */
    let opening = {};
    for (const block of pickAll(document, BLOCKS)) {
      const own = pickAll(block, '.cue').flatMap((link) => cues.get(link) || []);
      opening = own.find((cue) => cue.source) || opening;
      const { source } = opening;
      const edits = source && SOURCES[source].shader ? suggestionsIn(block, source) : [];
      const controls = [
        ...this.slidersFor(own, block), ...edits.map((edit) => this.cardFor(edit, opening, block)),
      ];
      if (!controls.length) continue;
      editor.offers.set(block, edits.map((edit) =>
        make('div', 'offer', this.buttonFor(edit, opening, block), make('code', '', edit.fresh))));
      const panel = make('div', 'trial', ...controls);
      if (block.localName === 'li') block.append(panel);
      else block.after(panel);
    }
    this.show();
  }

  /**
   * A setting that puts a parameter back only sets the scene, and gets no slider. Nor does one that
   * repeats an earlier link's, if the paragraph has anything new or the link is to a pass.
   * @param {Cue[]} cues
   * @param {HTMLElement} block
   */
  slidersFor(cues, block) {
    const { sliders } = this;
    const settings = cues.filter((cue) => !cue.source).flatMap((cue) =>
      Object.entries(cue.set || {}).map(([key, value]) => ({ cue, key, value })));
    const changes = settings.filter(({ key, value }) => !sliders.isHome(key, value));
    const news = changes.filter(({ key, value }) => this.given.get(key) !== `${value}`);
    for (const { key, value } of settings) this.given.set(key, `${value}`);

    const shown = news.length ? news : changes.filter(({ cue }) => !cue.pass);
    /** @type {Map<string, Cue>} The first link that sets each, without what has a slider. */
    const wanted = new Map();
    for (const cue of cues) {
      const rest = Object.entries(cue.set || {})
        .filter(([key]) => !shown.some((setting) => setting.key === key));
      const scene = { ...cue, set: Object.fromEntries(rest) };
      for (const { key } of shown.filter((setting) => setting.cue === cue)) {
        wanted.set(key, wanted.get(key) || scene);
      }
    }
    return [...wanted].map(([key, scene]) => {
      const control = sliders.control(sliders.param(key));
      control.addEventListener('input', () => this.setScene(scene, block, key));
      return control;
    });
  }

  /**
   * @param {Suggestion} edit
   * @param {Cue} cue Of the link that opens its file.
   * @param {HTMLElement} block
   */
  buttonFor(edit, { at, set }, block) {
    const button = make('button', 'try label');
    button.onclick = () => {
      if (!this.isMade(edit)) this.setScene({ at, set }, block);
      this.toggle(edit);
    };
    this.buttons.set(edit, [...this.buttons.get(edit) || [], button]);
    return button;
  }

  /** @param {Suggestion} edit @param {Cue} cue @param {HTMLElement} block */
  cardFor(edit, { at, set }, block) {
    const { path, line, text, from, to, fresh } = edit;
    const place = make('button', 'place', `${path.replace(/.*\//, '')}, line ${line}`);
    place.onclick = () => {
      this.setScene({ at, set }, block);
      this.editor.open(path, { place: edit, brief: block });
    };
    const code = make('code', '', text.slice(0, from).trimStart(),
      make('del', '', text.slice(from, to)), make('ins', '', fresh),
      text.slice(to).replace(/\s*\/\/.*/, ''));
    return make('div', 'suggestion', place, this.buttonFor(edit, { at, set }, block), code);
  }

  /** @param {Suggestion} edit */
  isMade({ path, edited }) {
    return this.editor.edits.has(path) && this.editor.textOf(path).split('\n').includes(edited);
  }

  /** @param {Suggestion} edit Its file, as it is but for whatever was suggested for that line. */
  linesWithout({ path, line, text }) {
    const rivals = [...this.buttons.keys()].filter((it) => it.path === path && it.line === line);
    return this.editor.textOf(path).split('\n')
      .map((it) => (rivals.some((rival) => rival.edited === it) ? text : it));
  }

  /** @param {Suggestion} edit The reader's own edits stay. */
  toggle(edit) {
    const lines = this.linesWithout(edit);
    if (!this.isMade(edit)) lines[lines.indexOf(edit.text)] = edit.edited;
    this.editor.write(edit.path, lines.join('\n'));
  }

  show() {
    for (const [edit, buttons] of this.buttons) {
      for (const button of buttons) {
        setPressed(button, this.isMade(edit));
        button.textContent = this.isMade(edit) ? 'Undo' : 'Try it';
        button.disabled = !this.editor.onEdit || !this.linesWithout(edit).includes(edit.text);
      }
    }
  }
}
