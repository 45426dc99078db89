// The source, a file at a time: a see-through text area that lies over its own highlighted copy.
/* exported Editor */
/* global SOURCES, pick, pickAll, highlight, make */

const TYPING_PAUSE_MS = 350;

/** @param {string} path */
const sourceName = (path) => path.replace(/^\/\w+\//, '');

class Editor {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.picker = pick(root, 'select', 'select');
    this.area = pick(root, 'textarea', 'textarea');
    this.copy = pick(root, 'pre');
    this.sheet = pick(root, '.sheet');
    this.brief = pick(root, '.brief');
    this.footer = pick(root, 'footer');
    this.resetButton = pick(root, '.reset');
    this.path = '';
    this.timer = 0;
    this.marked = 0; // The line that the reader was sent to.
    /** @type {Element | null} What had the focus before. */
    this.opener = null;
    /** @type {Map<string, string>} The files that differ from the author's. */
    this.edits = new Map();
    /** @type {Map<HTMLElement, HTMLElement[]>} The buttons that make a paragraph's edits. */
    this.offers = new Map();
    /** @type {Complaint[]} */
    this.complaints = [];
    /** @type {(() => void) | null} Hears that `edits` changed. Until it is set, nothing can. */
    this.onEdit = null;

    for (const item of pickAll(document, '.files [data-source]')) this.offer(item.dataset.source);
    this.picker.onchange = () => this.open(this.picker.value);
    this.area.oninput = () => this.write(this.path, this.area.value, TYPING_PAUSE_MS);
    this.area.onkeydown = (event) => this.keepIndent(event);
    this.resetButton.onclick = () => this.restore(this.path);
    pick(root, '.close').onclick = () => this.close();
    addEventListener('keydown', (event) => event.key === 'Escape' && this.close());
  }

  /** @param {string} [path] */
  offer(path = '') {
    if ([...this.picker.options].some((option) => option.value === path)) return;
    this.picker.append(new Option(sourceName(path), path));
  }

  /** @param {string} path */
  textOf(path) {
    const edited = this.edits.get(path);
    return edited === undefined ? SOURCES[path].text : edited;
  }

  /**
   * @param {string} path
   * @param {{place?: {line: number, to?: number}, brief?: HTMLElement | null}} [options]
   *   `brief` is the paragraph that sent the reader here. It stays in view until the editor closes.
   */
  open(path, options = {}) {
    const { place = { line: 0 }, brief } = options;
    if (this.root.hidden) this.opener = document.activeElement;
    if (this.root.hidden || brief) this.showBrief(brief);
    this.root.hidden = false;
    document.body.classList.add('editing');
    this.offer(path);
    this.picker.value = this.path = path;
    this.area.value = this.textOf(path);
    this.marked = place.line;
    this.paint();
    this.scrollTo(place);
    if (!this.root.contains(document.activeElement)) this.picker.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | null} [block] */
  showBrief(block) {
    this.brief.replaceChildren(...(block ? block.cloneNode(true).childNodes : []));
    for (const controls of pickAll(this.brief, '.trial, .figure')) controls.remove();
    for (const link of pickAll(this.brief, 'a')) link.replaceWith(...link.childNodes);
    pick(this.root, '.offers').replaceChildren(...(block && this.offers.get(block) || []));
  }

  /** @param {{line: number, to?: number}} place */
  scrollTo({ line, to = 0 }) {
    const { sheet } = this;
    const wanted = this.copy.children[line - 1];
    const top = wanted instanceof HTMLElement ? wanted.offsetTop - sheet.clientHeight / 3 : 0;
    const SPARE_COLUMNS = 10; // For the gutter, and a little of what follows.
    const columnWidth = 0.6 * parseFloat(getComputedStyle(sheet).fontSize);
    sheet.scrollTo((to + SPARE_COLUMNS) * columnWidth - sheet.clientWidth, top);
  }

  close() {
    if (this.root.hidden) return;
    this.root.hidden = true;
    document.body.classList.remove('editing');
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  /** @param {string} path */
  restore(path) {
    this.write(path, SOURCES[path].text);
  }

  /** @param {Complaint[]} complaints None if the shaders compiled. */
  complain(complaints) {
    this.complaints = complaints;
    this.root.removeAttribute('aria-busy');
    this.paint();
  }

  /**
   * @param {string} path
   * @param {string} text
   * @param {number} [delay] Before it is compiled, in milliseconds.
   */
  write(path, text, delay = 0) {
    if (text === SOURCES[path].text) this.edits.delete(path);
    else this.edits.set(path, text);
    if (path === this.path && text !== this.area.value) this.area.value = text;
    this.root.setAttribute('aria-busy', 'true');
    this.paint();
    clearTimeout(this.timer);
    if (this.onEdit) this.timer = setTimeout(this.onEdit, delay);
  }

  /** @param {KeyboardEvent} event */
  keepIndent(event) {
    if (event.key !== 'Enter' || event.isComposing || this.area.readOnly) return;
    const before = this.area.value.slice(0, this.area.selectionStart);
    const indent = before.slice(before.lastIndexOf('\n') + 1).replace(/\S.*/, '');
    // The one way to insert text that the browser can undo.
    if (document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
  }

  paint() {
    if (!this.path) return;
    const lines = highlight(this.area.value);
    if (lines[this.marked - 1]) lines[this.marked - 1].classList.add('marked');
    for (const { path, line, what } of this.complaints) {
      const faulty = path === this.path && lines[Math.min(line, lines.length) - 1];
      if (faulty) faulty.dataset.complaint = what;
    }
    this.copy.textContent = '';
    for (const line of lines) this.copy.append(line);
    this.area.readOnly = !this.onEdit || !SOURCES[this.path].shader;
    this.resetButton.hidden = !this.edits.has(this.path);
    for (const option of this.picker.options) {
      option.text = sourceName(option.value) + (this.edits.has(option.value) ? ' •' : '');
    }
    const complaints = this.complaints.map((complaint) => this.linkTo(complaint));
    this.footer.replaceChildren(...(complaints.length ? complaints : [this.state]));
  }

  get state() {
    if (this.root.hasAttribute('aria-busy')) return 'Compiling…';
    if (!this.area.readOnly) {
      return this.edits.size ? 'Compiled. The scene is running your version.' :
        'Change anything. The scene follows as you type.';
    }
    return SOURCES[this.path].shader ? 'For reading. A shader can be changed in a live scene.' :
      'For reading. C is compiled when the site is made.';
  }

  /** @param {Complaint} complaint */
  linkTo({ path, line, what }) {
    if (!SOURCES[path]) return make('p', 'complaint', what);
    const link = make('button', 'complaint', make('b', '', `${sourceName(path)}:${line}: `), what);
    link.onclick = () => this.open(path, { place: { line } });
    return link;
  }
}
