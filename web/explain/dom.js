// Finding and making elements. Text only ever enters the page as text.
/* exported pick, pickAll, make, setPressed */

/**
 * @template {keyof HTMLElementTagNameMap} [Tag='div']
 * @param {ParentNode} within
 * @param {string} selector Something must match it.
 * @param {Tag} [tag] What that is.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function pick(within, selector, tag) {
  const found = within.querySelector(selector);
  if (!found || (tag && found.localName !== tag)) throw new Error(`The page lacks ${selector}.`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (found);
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
function pickAll(within, selector) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {Element} button
 * @param {boolean} pressed
 */
function setPressed(button, pressed) {
  button.setAttribute('aria-pressed', String(pressed));
}
