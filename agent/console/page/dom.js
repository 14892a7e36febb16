// All that the page shows is built here. A string only ever becomes a text node.

export const $ = (id) => document.getElementById(id);

/** `el("p.bubble.you", "hello")`. Children that are null or false are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

export function button(label, action) {
  const element = el("button", label);
  element.addEventListener("click", action);
  return element;
}

export function toned(element, tone) {
  element.dataset.tone = tone ?? "";
  return element;
}

export const percent = (share) => `${Math.round(100 * share)}%`;

const NOTICE_LASTS = 6000; // Milliseconds: time to read two lines.
let noticeTimer;

export function notify(text) {
  Object.assign($("notice"), { hidden: false, textContent: text });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => ($("notice").hidden = true), NOTICE_LASTS);
}
