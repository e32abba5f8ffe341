import type { JsonObject } from "@bufbuild/protobuf";
import { FieldKind, type Client } from "@woundledger/client";
import { emit, field, formFields, formStyles, messageOf, theme } from "@woundledger/components";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";

const ID = field("campaignId", "id", FieldKind.TEXT, {
  max: 128n,
  help: "Left out: the one in the archive.",
});

/** The form that imports an archive. Sends `wl-done` with the server's reply, or `wl-cancel`. */
@customElement("wl-import")
export class ImportForm extends LitElement {
  static override styles = [
    theme,
    formStyles,
    css`
      ::file-selector-button {
        margin-inline-end: 12px;
        padding: 0;
        border: 0;
        background: none;
        color: var(--accent);
        font: inherit;
        font-weight: 600;
        cursor: pointer;
      }
    `,
  ];

  @property({ attribute: false }) client!: Client;

  @state() private request: JsonObject = {};
  @state() private failure = "";
  @state() private busy = false;
  @query("[type=file]") private picker!: HTMLInputElement;

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.busy) return;
    [this.busy, this.failure] = [true, ""];
    try {
      const campaignId = this.request.campaignId as string | undefined;
      emit(this, "wl-done", await this.client.importCampaign(this.picker.files![0]!, campaignId));
    } catch (thrown) {
      this.failure = messageOf(thrown);
    } finally {
      this.busy = false;
    }
  }

  protected override render() {
    return html`<form class="stack" @submit=${this.submit}>
      <div class="fields">
        <fieldset class="field wide">
          <legend>Archive <small>required</small></legend>
          <input type="file" required aria-label="Archive" />
          <p class="help">An exported campaign. Its whole history is verified on the way in.</p>
        </fieldset>
        ${formFields([ID], this.request, (request) => (this.request = request), {})}
      </div>
      <div class="stack foot">
        ${this.failure ? html`<p class="notice grave" role="alert">${this.failure}</p>` : nothing}
        <div class="row end">
          <button type="button" @click=${() => emit(this, "wl-cancel")}>Cancel</button>
          <button class="primary" aria-busy=${this.busy}>${this.busy ? "Verifying…" : "Import"}</button>
        </div>
      </div>
    </form>`;
  }
}
