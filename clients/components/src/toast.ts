import { css, html, LitElement, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "./icons";
import { theme } from "./theme";
import { capital } from "./words";

const SHOWN_MILLIS = 8000;

/** What came of the last command. A failure stays until it is dismissed or replaced. */
@customElement("wl-toast")
export class Toast extends LitElement {
  static override styles = [
    theme,
    css`
      [popover] {
        inset: auto 0 var(--wl-toast-bottom, 16px);
        display: flex;
        align-items: start;
        gap: 10px;
        max-width: min(560px, 100vw - 16px);
        padding: 6px 6px 6px 14px;
        border: 0;
        border-radius: var(--radius);
        background: var(--ink);
        pointer-events: none;
        color: var(--card);
        box-shadow: 0 8px 30px #0005;
      }
      .lines {
        padding-block: 7px;
      }
      button.quiet,
      button.quiet:hover {
        color: inherit;
        pointer-events: auto;
      }
    `,
  ];

  @state() private lines: string[] = [];
  @state() private failed = false;
  private timer?: ReturnType<typeof setTimeout>;

  show(lines: string[], failed = false): void {
    [this.lines, this.failed] = [lines, failed];
    clearTimeout(this.timer);
    if (!failed) this.timer = setTimeout(() => (this.lines = []), SHOWN_MILLIS);
  }

  protected override updated(): void {
    // Showing it anew puts it above any dialog that has opened since.
    const popover = this.renderRoot.querySelector<HTMLElement>("[popover]");
    popover?.togglePopover(false);
    popover?.togglePopover(true);
  }

  protected override render() {
    const toast = html`<div popover="manual">
      <div class="lines">
        ${this.lines.map((line) => html`<p>${this.failed ? icon("warning") : nothing} ${line}</p>`)}
      </div>
      <button class="quiet" aria-label="Dismiss" @click=${() => (this.lines = [])}>${icon("close")}</button>
    </div>`;
    return html`<div role="status">${this.lines.length ? toast : nothing}</div>`;
  }
}

const toast = () => document.querySelector<Toast>("wl-toast") ?? document.body.appendChild(new Toast());

export const messageOf = (thrown: unknown) =>
  capital(thrown instanceof Error ? thrown.message : String(thrown));

export const notify = (...lines: string[]) => toast().show(lines);

export const notifyFailure = (thrown: unknown) => toast().show([messageOf(thrown)], true);
