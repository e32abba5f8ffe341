import type { Entry, Update } from "@woundledger/client";
import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { undo } from "./actions";
import { MirrorElement } from "./element";
import { byline, entryBody, entryStyles } from "./entry";
import { icon } from "./icons";
import { theme } from "./theme";
import { messageOf } from "./toast";
import { told } from "./words";

const PAGE = 30;
const NEVER_UNDONE = ["createCampaign", "importCampaign", "revealDice", "conceal", "reveal"];

/** What happened, latest first, with each roll's arithmetic, and undo. What is put inside it joins its header. */
@customElement("wl-chronicle")
export class Chronicle extends MirrorElement {
  static override styles = [
    theme,
    entryStyles,
    css`
      .stack {
        gap: 8px;
      }
      ol {
        border-top: 3px double var(--line);
      }
      li {
        display: grid;
        grid-template-columns: 34px minmax(0, 1fr);
        border-bottom: 1px solid var(--line);
      }
      li > div {
        padding: 6px 0 10px 10px;
        border-left: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
        font-size: 13.5px;
      }
      .position {
        padding: 9px 7px 0 0;
        color: var(--accent);
        font: 700 14px var(--display);
        text-align: end;
        white-space: nowrap;
      }
      .byline {
        min-height: 26px;
      }
      li button {
        min-height: 26px;
        padding-block: 0;
        font-size: 12px;
      }
      .undone .event {
        color: var(--muted);
        text-decoration: line-through;
      }
    `,
  ];

  /** Only this character's story. Left out: everyone's. */
  @property({ attribute: "character-id" }) characterId = "";

  @state() private entries: Entry[] = [];
  @state() private nextPageToken = "";
  @state() private failure = "";
  /** What undos have said since the reading began, which outranks what a page says. */
  private undone = new Map<bigint, boolean>();
  /** The read in force, so that a late page of an earlier one is dropped. */
  private reading?: { toPosition: bigint };

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("mirror") || changed.has("characterId") || changed.has("past")) this.restart();
  }

  protected override heard(update?: Update): void {
    if (!update) return void (this.failure && this.mirror.connection === "live" && this.restart());
    if (!update.entry || update.rereadHistory) return this.restart();
    const { entry } = update;
    for (const { fact } of entry.events) {
      if (fact.case !== "undone") continue;
      for (const position of fact.value.undone) this.undone.set(position, true);
      for (const position of fact.value.redone) this.undone.set(position, false);
    }
    const concerns =
      !this.characterId || entry.events.some(({ characterId }) => characterId === this.characterId);
    if (this.past || !concerns || entry.position <= (this.reading?.toPosition ?? 0n)) return;
    const events = entry.events.filter(
      ({ characterId }) => !this.characterId || [this.characterId, ""].includes(characterId),
    );
    this.entries = [{ ...entry, events }, ...this.entries];
  }

  private restart(): void {
    this.reading = { toPosition: this.board.campaign.position };
    this.undone = new Map();
    // The old entries stay in view until the new ones come, and are known by not being past the new start.
    this.entries = this.entries.filter(({ position }) => position <= this.reading!.toPosition);
    void this.read("");
  }

  private async read(pageToken: string): Promise<void> {
    const { reading, characterId, mirror } = this;
    const { toPosition } = reading!;
    const request = {
      campaignId: mirror.campaignId,
      characterId,
      toPosition,
      newestFirst: true,
      pageSize: PAGE,
      pageToken,
    };
    [this.failure, this.nextPageToken] = ["", ""];
    try {
      const page = await mirror.client.query.listEntries(request);
      if (reading !== this.reading) return;
      this.entries = [
        ...this.entries.filter(({ position }) => pageToken || position > toPosition),
        ...page.entries,
      ];
      this.nextPageToken = page.nextPageToken;
    } catch (thrown) {
      if (reading === this.reading) this.failure = messageOf(thrown);
    }
  }

  protected override render() {
    const entries = this.entries.filter((entry) => told(entry).length || entry.redacted || entry.note);
    return html`<div class="stack">
      <header class="row">
        <h2 class="grow">Chronicle</h2>
        <slot></slot>
        ${this.gm ? html`<button aria-label="Undo the latest" @click=${() => undo(this.mirror)}>${icon("undo")} Undo</button>` : nothing}
      </header>
      <ol aria-label="Chronicle">
        ${repeat(
          entries,
          ({ position }) => position,
          (entry) => this.entry(entry),
        )}
      </ol>
      ${this.failure ? html`<p class="notice grave">${this.failure} <button @click=${this.restart}>Try again</button></p>` : nothing}
      ${this.nextPageToken ? html`<button @click=${() => this.read(this.nextPageToken)}>Earlier entries</button>` : nothing}
    </div>`;
  }

  private entry(entry: Entry) {
    const undone = this.undone.get(entry.position) ?? entry.undone;
    const kind = entry.command?.kind.case ?? "";
    const verb = kind === "undo" ? "Redo" : "Undo";
    return html`<li class=${undone ? "undone" : ""}>
      <span class="position">${entry.position}</span>
      <div>
        <div class="row byline">
          <span class="grow small muted">${byline(entry, this.mirror.ruleset.runsOnClock)}</span>
          ${undone ? html`<span class="tag">Undone</span>` : nothing}
          ${
            this.gm && !undone && !NEVER_UNDONE.includes(kind)
              ? html`<button
                  class="quiet"
                  aria-label="${verb} entry ${entry.position}"
                  @click=${() => undo(this.mirror, entry.position)}
                >
                  ${verb}
                </button>`
              : nothing
          }
        </div>
        ${guard([entry], () => entryBody(entry))}
      </div>
    </li>`;
  }
}
