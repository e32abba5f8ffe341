import { icon } from "@woundledger/components";
import { css, html } from "lit";
import { switchScheme } from "./session";

export const mastheadStyles = css`
  .masthead {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 54px;
    padding: 10px 16px 6px;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  .masthead img {
    display: block;
    margin-right: 8px;
  }
  .masthead h1,
  .masthead p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .masthead > :not(.grow) {
    flex: none;
  }
`;

export const logo = html`<img src="icon.svg" alt="" width="32" height="32" />`;

export const schemeButton = html`<button
  class="quiet"
  aria-label="Switch between light and dark"
  title="Light or dark"
  @click=${switchScheme}
>
  ${icon("contrast")}
</button>`;
