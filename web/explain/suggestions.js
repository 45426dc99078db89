// Finds the edits that the notes spell out: "change `this` to `that`", "set `NAME` to `3.0`" and
// "raise `NAME` from `1.0` to `2.0`". One that could mean two places in its file is passed over.
/* exported suggestionsIn, placeNamedIn */
/* global SOURCES, pickAll */

// Up to the comma or semicolon that is in no brackets.
const EXPRESSION = /(?:[^,;()]|\((?:[^()]|\([^()]*\))*\))+(?=[,;])/.source;

/**
 * Where a file's code has this text, and not as part of a longer name or number.
 * @param {string} path
 * @param {string} wanted
 * @returns {Place[]}
 */
function placesOf(path, wanted) {
  const joins = (/** @type {string} */ pair) => /^(\w\w|\d\.|\.\d)$/.test(pair);
  return SOURCES[path].text.split('\n').flatMap((text, i) => {
    const code = text.replace(/\/\/.*/, '');
    const places = [];
    for (let from = code.indexOf(wanted); from >= 0; from = code.indexOf(wanted, from + 1)) {
      const to = from + wanted.length;
      const isWhole = [from, to].every((edge) => !edge || !joins(code.slice(edge - 1, edge + 1)));
      if (isWhole) places.push({ line: i + 1, text, from, to });
    }
    return places;
  });
}

/**
 * What a name is given, wherever it is given something.
 * @param {string} path
 * @param {string} name
 */
function valuesOf(path, name) {
  return placesOf(path, name).flatMap((place) => {
    const given = new RegExp(`^( = )(${EXPRESSION})`).exec(place.text.slice(place.to));
    if (!given) return [];
    return [{ ...place, from: place.to + given[1].length, to: place.to + given[0].length }];
  });
}

/** @param {HTMLElement} block Its spans of code, without the names of files. */
function codeIn(block) {
  return pickAll(block, 'code').filter((code) => !code.closest('a, pre, .trial'))
    .map((code) => ({
      words: code.textContent || '',
      link: ((code.nextSibling && code.nextSibling.nodeValue) || '').trim(),
    }));
}

/**
 * @param {HTMLElement} block
 * @param {string} path
 * @returns {Suggestion[]}
 */
function suggestionsIn(block, path) {
  return codeIn(block).flatMap(({ words, link }, i, all) => {
    if (!all[i + 1] || (link !== 'to' && link !== 'with')) return [];
    const name = i && all[i - 1].link === 'from' ? all[i - 1].words : words;
    const isName = /^[A-Za-z_]\w*$/.test(name);
    const [place, another] = isName ? valuesOf(path, name) : placesOf(path, words);
    if (!place || another) return [];
    const { text, from, to } = place;
    if (name !== words && text.slice(from, to) !== words) return [];
    const fresh = all[i + 1].words;
    return [{ ...place, path, fresh, edited: text.slice(0, from) + fresh + text.slice(to) }];
  });
}

/**
 * Of all the code that a block quotes from a file, where the rarest first stands.
 * @param {HTMLElement} block
 * @param {string} path
 * @returns {Place | undefined}
 */
function placeNamedIn(block, path) {
  const quoted = codeIn(block).map(({ words }) => placesOf(path, words));
  const [rarest = []] = quoted.filter((it) => it.length).sort((a, b) => a.length - b.length);
  return suggestionsIn(block, path)[0] || rarest[0];
}
