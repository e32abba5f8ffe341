import { notify, theme } from "@woundledger/components";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { encode } from "uqr";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A new link, to copy or to scan with a phone. */
@customElement("wl-link")
export class Link extends LitElement {
  static override styles = [
    theme,
    css`
      .notice {
        justify-content: center;
        gap: 14px;
      }
      .stack {
        flex: 1 1 220px;
        gap: 8px;
      }
      svg {
        width: 150px;
        border-radius: 4px;
        background: #fff;
        shape-rendering: crispEdges;
      }
    `,
  ];

  @property() name = "";
  @property() link = "";
  @query("input") private input!: HTMLInputElement;

  protected override updated(): void {
    this.input.focus();
  }

  private copy(): void {
    this.input.select();
    // `navigator.clipboard` is missing from pages on plain HTTP, as at a table's own network.
    if (document.execCommand("copy")) notify("The link is copied.");
  }

  protected override render() {
    const { data, size } = encode(this.link, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return html`<div class="notice good row">
      <svg viewBox="0 0 ${size} ${size}" role="img" aria-label="The link as a QR code">
        <path d=${squares.join("")} />
      </svg>
      <div class="stack">
        <p>
          <b><bdi>${this.name}</bdi>'s link.</b> It is shown only now, and signs in whoever has it.
        </p>
        <div class="row">
          <input class="grow" readonly aria-label="New link" .value=${this.link} /><button
            @click=${this.copy}
          >
            Copy
          </button>
        </div>
        ${
          LOOPBACK.test(location.hostname)
            ? html`<p class="small muted">
                It opens only on this computer. For phones, run <code>woundledger serve --lan</code> and make
                links from the address that it prints.
              </p>`
            : nothing
        }
      </div>
    </div>`;
  }
}
