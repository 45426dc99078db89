// Colours GLSL and C, which are alike enough to share one set of rules.
/* exported highlight, highlightExamples */
/* global pickAll, make */

const TOKEN_KINDS = Object.entries({
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/,
  directive: /#[ \t]*[a-z]+/,
  string: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/,
  keyword: new RegExp('\\b(?:break|case|const|continue|default|discard|do|else|enum|extern|flat|' +
    'for|if|in|inline|inout|layout|out|precision|return|sizeof|static|struct|switch|typedef|' +
    'uniform|union|while)\\b'),
  type: new RegExp('\\b(?:void|bool|char|u?int|unsigned|float|double|[biu]?vec[234]s?|' +
    'mat[234]s?|u?int\\d+_t|size_t|[iu]?sampler\\w+|Text|Image|Notes)\\b'),
  number: /(?:\b0x[\da-fA-F]+|(?:\b\d+\.?|\.\d)\d*(?:e[-+]?\d+)?)[fuU]?|\b(?:true|false|NULL)\b/,
  call: /[A-Za-z_]\w*(?=\()/,
  plain: /\w+|[^]/,
});
const TOKEN = new RegExp(TOKEN_KINDS.map(([, rule]) => `(${rule.source})`).join('|'), 'g');

/**
 * @param {string} text
 * @returns {HTMLElement[]} One for each line.
 */
function highlight(text) {
  const lines = [make('span', 'line')];
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [kind] = TOKEN_KINDS[match.indexOf(match[0], 1) - 1];
    match[0].split('\n').forEach((piece, i) => {
      if (i) lines.push(make('span', 'line'));
      lines[lines.length - 1].append(kind === 'plain' ? piece : make('span', kind, piece));
    });
  }
  for (const line of lines) line.normalize();
  return lines;
}

/** The code in the notes. Each line is told its indent, so that it can wrap to a deeper one. */
function highlightExamples() {
  for (const code of pickAll(document, '.prose [data-language]')) {
    const text = (code.textContent || '').replace(/\n$/, '');
    const lines = ['glsl', 'c'].includes(code.dataset.language || '')
      ? highlight(text) : text.split('\n').map((line) => make('span', 'line', line));
    for (const line of lines) {
      line.style.setProperty('--indent', `${(line.textContent || '').search(/[^ ]|$/)}ch`);
    }
    code.replaceChildren(...lines);
  }
}
