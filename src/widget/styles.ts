const CSS = `
.dq-notice, .dq-list {
  box-sizing: border-box;
  border-radius: var(--dq-radius, 6px);
  color: var(--dq-text, #1b2430);
  font: var(--dq-font, inherit);
  text-align: start;
  overflow-wrap: anywhere;
}
.dq-notice {
  grid-column: 1 / -1;
  margin: 0.5em 0;
  scroll-margin: 30vh;
  padding: 0.75em;
  border: 1px solid var(--dq-accent, #1a56c4);
  background: var(--dq-background, #f1f6ff);
}
.dq-invalid { border-color: var(--dq-error, #b3261e); background: var(--dq-error-background, #fff4f2); }
.dq-notice .dq-text { margin: 0 0 0.5em; color: inherit; }
.dq-options { display: flex; flex-wrap: wrap; gap: 0.5em; }
.dq-notice .dq-options button {
  all: unset;
  box-sizing: border-box;
  padding: 0.45em 0.8em;
  border: 1px solid var(--dq-accent, #1a56c4);
  border-radius: var(--dq-radius, 6px);
  background: var(--dq-accent, #1a56c4);
  color: var(--dq-on-accent, #fff);
  cursor: pointer;
}
.dq-notice .dq-options .dq-keep { border-color: currentColor; background: none; color: inherit; }
.dq-notice:focus, .dq-notice .dq-options button:focus-visible {
  outline: 2px solid var(--dq-accent, #1a56c4);
  outline-offset: 2px;
}
.dq-list {
  position: absolute;
  z-index: 1000;
  padding: 0.25em;
  border: 1px solid var(--dq-accent, #1a56c4);
  background: var(--dq-list-background, #fff);
  box-shadow: 0 6px 18px #0003;
}
.dq-list > * { padding: 0.5em; border-radius: inherit; cursor: pointer; }
.dq-list > :hover, .dq-list > [aria-selected=true] {
  outline: 1px solid transparent;
  background: var(--dq-accent, #1a56c4);
  color: var(--dq-on-accent, #fff);
}
.dq-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

/** A constructed sheet, which a page's content security policy allows where it would refuse a style element. */
export function addStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CSS);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
}
