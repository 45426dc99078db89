// Beside the picture: every way in which it now differs from the author's, each with its undoing.
/* exported Changes */
/* global pick, make, paramName, valueText */

/** @typedef {{name: string, detail: string, undo: () => void}} Change */

class Changes {
  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   * @param {Sliders} sliders
   * @param {Editor} editor
   */
  constructor(root, stage, sliders, editor) {
    this.root = root;
    this.stage = stage;
    this.sliders = sliders;
    this.editor = editor;
    pick(root, '.reset').onclick = () => this.list().forEach((change) => change.undo());
  }

  /** @returns {Change[]} */
  list() {
    const { stage, sliders, editor } = this;
    const viewed = (stage.pass ? [stage.pass] : []).map(({ step, title }) => (
      { name: `step ${step}`, detail: title, undo: () => stage.view('') }));
    const set = [...sliders.settings].map(([key, value]) => {
      const param = sliders.param(key);
      const home = param.value.length === 1 ? `${valueText(param, param.value)} → ` : '';
      const detail = home + valueText(param, value);
      return { name: paramName(param), detail, undo: () => sliders.set(key, null) };
    });
    const edited = [...editor.edits.keys()].map((path) => (
      { name: path.replace(/.*\//, ''), detail: 'edited', undo: () => editor.restore(path) }));
    return [...viewed, ...set, ...edited];
  }

  show() {
    const chips = this.list().map(({ name, detail, undo }) => {
      const chip = make('button', '', make('b', '', name), make('span', '', detail));
      chip.title = 'Undo this';
      chip.onclick = undo;
      return chip;
    });
    pick(this.root, '.chips').replaceChildren(...chips);
    this.root.classList.toggle('some', chips.length > 0);
  }
}
