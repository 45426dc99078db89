// A page with no live scene: its links open source files, and its contents follow the reader.
/* global Editor, pick, pickAll, highlightExamples */

(function read() {
  highlightExamples();
  const editor = new Editor(pick(document, 'aside#editor'));
  for (const link of pickAll(document, '[data-cue]')) {
    const { source } = /** @type {Cue} */ (JSON.parse(link.dataset.cue || ''));
    if (!source) continue;
    editor.offer(source);
    link.onclick = (event) => {
      event.preventDefault();
      editor.open(source);
    };
  }

  const entries = pickAll(document, '.contents a');
  const headings = pickAll(document, '.prose h2');
  addEventListener('scroll', () => {
    const passed = headings.filter((it) => it.getBoundingClientRect().top < innerHeight / 3);
    entries.forEach((entry, i) => {
      entry.setAttribute('aria-current', String(i === passed.length - 1));
    });
  });
})();
