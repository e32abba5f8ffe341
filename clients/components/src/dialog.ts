import { css, html, LitElement, render, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { icon } from "./icons";
import { theme } from "./theme";

/** A modal frame. It closes on Escape, and when its content sends `wl-done` or `wl-cancel`. */
@customElement("wl-dialog")
export class Dialog extends LitElement {
  static override styles = [
    theme,
    css`
      dialog {
        width: min(600px, 100vw - 16px);
        max-width: none;
        max-height: calc(100dvh - 16px);
        padding: 0;
        border: 1px solid var(--line);
        border-top: 4px solid var(--accent);
        border-radius: var(--radius);
        background: var(--card);
        color: inherit;
        box-shadow: 0 24px 70px #0006;
        scroll-padding-block: 16px 110px;
        overscroll-behavior: contain;
      }
      dialog::backdrop {
        background: #14100c99;
      }
      header {
        display: flex;
        align-items: center;
        padding: 14px 12px 8px 18px;
      }
      slot {
        display: block;
        padding: 4px 18px 18px;
      }
    `,
  ];

  @property() heading = "";
  @query("dialog") private dialog!: HTMLDialogElement;

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override render() {
    const close = () => this.dialog.close();
    // A host page cannot see that a field in a shadow root has the focus, and would take typing for hotkeys.
    const keep = (event: KeyboardEvent) => event.stopPropagation();
    return html`<dialog
      aria-labelledby="heading"
      @keydown=${keep}
      @wl-done=${close}
      @wl-cancel=${close}
      @close=${() => this.dispatchEvent(new Event("close"))}
    >
      <header>
        <h2 id="heading" class="grow">${this.heading}</h2>
        <button class="quiet" aria-label="Close" @click=${close}>${icon("close")}</button>
      </header>
      <slot></slot>
    </dialog>`;
  }
}

/** Shows the content in a dialog. Resolves on closing, with the detail of its `wl-done` if it sent one. */
export function showDialog<Result>(heading: string, content: TemplateResult): Promise<Result | undefined> {
  const dialog = Object.assign(new Dialog(), { heading });
  render(content, dialog);
  document.body.append(dialog);
  return new Promise((resolve) => {
    let result: Result | undefined;
    dialog.addEventListener("wl-done", (event) => (result = (event as CustomEvent<Result>).detail));
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(result);
    });
  });
}
