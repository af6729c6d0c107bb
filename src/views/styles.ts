import { css } from 'lit';

/** Colours are mixed from the page's own text colour, so the views suit a light page and a dark one unasked. */
export const baseStyles = css`
  :host {
    display: block;
    --_accent: var(--checkers-accent, #1f6f5c);
    --_on-accent: var(--checkers-on-accent, #fff);
    --_tint: color-mix(in srgb, currentColor 7%, transparent);
    --_line: color-mix(in srgb, currentColor 20%, transparent);
    --_radius: var(--checkers-radius, 10px);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--checkers-focus, currentColor);
    outline-offset: -2px;
  }
`;

/** Each side's colour, for what stands for that side away from the board. */
export const sideStyles = css`
  .black {
    background: #1c1b1a;
    color: #fff;
  }
  .red {
    background: #c62828;
    color: #fff;
  }
  .white {
    background: #f8f5ee;
    color: #1c1b1a;
  }
`;

/** A row of buttons that share its width. */
export const buttonRowStyles = css`
  .row {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(44px, auto);
    gap: 6px;
  }
  button {
    display: grid;
    place-items: center;
    min-height: 44px;
    padding: 0 4px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--checkers-button, transparent);
    color: inherit;
    font: inherit;
    font-size: 0.875em;
    font-weight: 550;
    line-height: 1.1;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled,
  button[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    button:hover:enabled {
      background-image: linear-gradient(var(--_tint) 0 0);
    }
  }
  svg {
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
