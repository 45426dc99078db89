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
    this.footer = pick(root, 'footer');
    this.resetButton = pick(root, '.reset');
    this.path = '';
    this.timer = 0;
    /** @type {Element | null} What had the focus before. */
    this.opener = null;
    /** @type {Map<string, string>} The files that differ from the author's. */
    this.edits = new Map();
    /** @type {Complaint[]} */
    this.complaints = [];
    /** @type {(() => void) | null} Hears that `edits` changed. Until it is set, nothing can. */
    this.onEdit = null;

    for (const item of pickAll(document, '.files [data-source]')) this.offer(item.dataset.source);
    this.picker.onchange = () => this.open(this.picker.value);
    this.area.oninput = () => this.takeText(TYPING_PAUSE_MS);
    this.area.onkeydown = (event) => this.keepIndent(event);
    this.resetButton.onclick = () => {
      this.area.value = SOURCES[this.path].text;
      this.takeText(0);
    };
    pick(root, '.close').onclick = () => this.close();
    addEventListener('keydown', (event) => event.key === 'Escape' && this.close());
  }

  /** @param {string} [path] */
  offer(path = '') {
    if ([...this.picker.options].some((option) => option.value === path)) return;
    this.picker.append(new Option(sourceName(path), path));
  }

  /**
   * @param {string} path
   * @param {number} [line]
   */
  open(path, line) {
    if (this.root.hidden) this.opener = document.activeElement;
    this.root.hidden = false;
    document.body.classList.add('editing');
    this.offer(path);
    this.picker.value = this.path = path;
    const edited = this.edits.get(path);
    this.area.value = edited === undefined ? SOURCES[path].text : edited;
    this.paint();
    const wanted = line ? this.copy.children[line - 1] : null;
    const top = wanted instanceof HTMLElement ? wanted.offsetTop - this.sheet.clientHeight / 3 : 0;
    this.sheet.scrollTo(0, top);
    if (!this.root.contains(document.activeElement)) this.picker.focus({ preventScroll: true });
  }

  close() {
    if (this.root.hidden) return;
    this.root.hidden = true;
    document.body.classList.remove('editing');
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  resetAll() {
    if (!this.edits.size) return;
    this.edits.clear();
    if (this.path) this.area.value = SOURCES[this.path].text;
    this.takeText(0);
  }

  /** @param {Complaint[]} complaints None if the shaders compiled. */
  complain(complaints) {
    this.complaints = complaints;
    this.root.removeAttribute('aria-busy');
    this.paint();
  }

  /** @param {number} delay */
  takeText(delay) {
    if (this.area.value === SOURCES[this.path].text) this.edits.delete(this.path);
    else this.edits.set(this.path, this.area.value);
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
    link.onclick = () => this.open(path, line);
    return link;
  }
}
