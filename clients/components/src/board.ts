import { count, worstFirst, type Sheet } from "@woundledger/client";
import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { commandOf, openCommand } from "./actions";
import { emit, MirrorElement } from "./element";
import { icon } from "./icons";
import { theme } from "./theme";
import { capital, countdown, STATUSES, statusTag } from "./words";

const PAGE = 60;
const SEARCH_FROM = 9;

/** The party, worst first, with countdowns. Sends `wl-select` with a character's id. */
@customElement("wl-board")
export class PartyBoard extends MirrorElement {
  static override styles = [
    theme,
    css`
      .stack,
      ul {
        gap: 8px;
      }
      .card {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        justify-content: stretch;
        gap: 3px;
        width: 100%;
        padding: 10px 12px;
        border-color: var(--line);
        border-left: 4px solid var(--tone);
        font-weight: 400;
        text-align: start;
        overflow-wrap: anywhere;
      }
      .card:hover {
        border-color: var(--tone);
      }
      .card[aria-current="true"] {
        border-color: var(--tone);
        box-shadow:
          0 0 0 1px var(--tone),
          0 4px 14px #0002;
      }
      .name {
        flex: 1 1 auto;
        font: 700 17px/1.25 var(--display);
      }
      .due {
        margin-top: 4px;
        padding-top: 6px;
        border-top: 1px dashed var(--line);
      }
      .due .icon {
        width: 14px;
        height: 14px;
        color: var(--tone);
      }
      input,
      select {
        flex: 1 1 100px;
        min-width: 0;
      }
    `,
  ];

  /** The id of the character to mark. */
  @property() selected = "";

  @state() private search = "";
  @state() private group = "";
  @state() private shown = PAGE;

  protected override render() {
    const all = worstFirst(this.board.sheets.values());
    const labels = new Set(all.map(({ group }) => group));
    // A group that holds everyone filters nothing.
    const groups = labels.size > 1 ? [...labels].filter(Boolean).sort() : [];
    const group = groups.includes(this.group) ? this.group : "";
    const found = all.filter(
      (sheet) =>
        (!group || sheet.group === group) && sheet.name.toLowerCase().includes(this.search.toLowerCase()),
    );
    const searchable = all.length >= SEARCH_FROM || this.search;
    return html`<div class="stack">
      <header class="row">
        <h2 class="grow">Party</h2>
        ${this.gm ? this.commands() : nothing}
      </header>
      <div class="row" ?hidden=${!searchable && !groups.length}>
        <input
          type="search"
          aria-label="Find a character"
          placeholder="Find…"
          ?hidden=${!searchable}
          @input=${(event: Event) => (this.search = (event.target as HTMLInputElement).value)}
        />
        <select
          aria-label="Group"
          ?hidden=${!groups.length}
          @change=${(event: Event) => (this.group = (event.target as HTMLSelectElement).value)}
        >
          <option value="">All groups</option>
          ${groups.map((name) => html`<option value=${name} .selected=${name === group}>${name}</option>`)}
        </select>
      </div>
      <ul class="stack" aria-label="Party">
        ${repeat(
          found.slice(0, this.shown),
          ({ characterId }) => characterId,
          (sheet) => html`<li>${this.card(sheet)}</li>`,
        )}
      </ul>
      ${found.length ? nothing : html`<p class="empty">${all.length ? "No one matches." : "No one is in play yet."}</p>`}
      ${
        found.length > this.shown
          ? html`<button @click=${() => (this.shown += PAGE)}>
              Show more (${count(found.length - this.shown, "other")})
            </button>`
          : nothing
      }
    </div>`;
  }

  private commands() {
    const add = async () => {
      const update = await openCommand(this.mirror, commandOf("addCharacter"));
      if (update?.sheets[0]) emit(this, "wl-select", update.sheets[0].characterId);
    };
    return html`<button
        ?hidden=${!this.board.sheets.size}
        @click=${() => openCommand(this.mirror, commandOf("recordHit"))}
      >
        ${icon("hit")} Hit…
      </button>
      <button aria-label="Add a character" class=${this.board.sheets.size ? "" : "primary"} @click=${add}>
        ${icon("plus")} Add
      </button>`;
  }

  private card(sheet: Sheet) {
    const { campaign } = this.board;
    const next = sheet.checks.find(({ waiting }) => waiting) ?? sheet.checks[0];
    return html`<button
      class="card ${STATUSES[sheet.status].tone}"
      aria-current=${sheet.characterId === this.selected}
      @click=${() => emit(this, "wl-select", sheet.characterId)}
    >
      <span class="row">
        <bdi class="name">${sheet.name}</bdi>
        ${this.mirror.rights.owns(sheet.characterId) ? html`<span class="tag plain">Yours</span>` : nothing}
        ${campaign.concealedCharacterIds.includes(sheet.characterId) ? html`<span class="tag plain">${icon("hidden")}Concealed</span>` : nothing}
        ${statusTag(sheet.status)}
      </span>
      <span class="small muted">${[sheet.group, capital(sheet.summary)].filter(Boolean).join(" · ")}</span>
      ${
        next
          ? html`<span class="due small"
              >${icon(next.waiting ? "die" : "clock")} ${capital(next.purpose)}
              <b>${countdown(next, campaign)}</b></span
            >`
          : nothing
      }
    </button>`;
  }
}
