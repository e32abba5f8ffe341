import { neededDie, randomId, withDice, type Command, type NeededDie } from "@woundledger/client";
import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { emit, MirrorElement } from "./element";
import { theme } from "./theme";
import { messageOf } from "./toast";
import { capital } from "./words";

/** Sends a command with real dice, asking for one die at a time. Then `wl-done` has the update; or `wl-back`. */
@customElement("wl-dice")
export class Dice extends MirrorElement {
  static override styles = [
    theme,
    css`
      .die {
        display: grid;
        flex: none;
        place-items: center;
        width: 64px;
        height: 70px;
        clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
        background: var(--accent);
        color: var(--card);
        font: 700 19px var(--display);
      }
      .ask {
        display: flex;
        align-items: center;
        gap: 14px;
      }
      input {
        width: 110px;
        margin-right: 4px;
        font-size: 20px;
      }
    `,
  ];

  @property({ attribute: false }) command!: Command;

  @state() private answers: (number | string)[] = [];
  @state() private needed?: NeededDie;
  @state() private failure = "";
  @query("input") private input?: HTMLInputElement;
  private busy = false;
  private requestId = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("command")) return;
    this.requestId = randomId();
    void this.send([]);
  }

  private async send(answers: (number | string)[]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const command = withDice(this.command, answers);
    (command.kind.value as { requestId: string }).requestId ||= this.requestId;
    try {
      emit(this, "wl-done", await this.mirror.send(command));
    } catch (thrown) {
      const needed = neededDie(thrown);
      this.failure = needed ? "" : messageOf(thrown);
      if (needed) [this.needed, this.answers] = [needed, answers];
      await this.updateComplete;
      if (needed) this.input?.form?.reset();
      this.input?.select();
    } finally {
      this.busy = false;
    }
  }

  private submit(event: Event): void {
    event.preventDefault();
    void this.send([...this.answers, this.input!.valueAsNumber]);
  }

  protected override render() {
    const back = () => (this.answers.length ? this.send(this.answers.slice(0, -1)) : emit(this, "wl-back"));
    return html`<form class="stack" @submit=${this.submit}>
      ${this.needed ? this.ask(this.needed) : nothing}
      ${this.failure ? html`<p class="notice grave" role="alert">${this.failure}</p>` : nothing}
      <div class="row">
        <span class="grow muted"
          >${this.answers.length ? `So far: ${this.answers.join(", ")}` : nothing}</span
        >
        <button type="button" @click=${back}>Back</button>
        <button class="primary" ?disabled=${!this.needed}>Enter die</button>
      </div>
    </form>`;
  }

  private ask({ die, lowest, highest, purpose, characterId, outcomes }: NeededDie) {
    return html`<div class="ask">
        <span class="die">${die}</span>
        <label aria-live="polite">
          <p><b>${capital(purpose)}</b>${characterId ? html`, for ${this.nameOf(characterId)}` : nothing}</p>
          <input
            type="number"
            required
            min="0"
            max="1000000"
            inputmode="numeric"
            aria-label="Face of the ${die}"
          />
          <span class="muted">${lowest} to ${highest}</span>
        </label>
      </div>
      ${
        this.gm && outcomes.length
          ? html`<div class="row">
              <span class="muted">Or declare:</span>
              ${outcomes.map((outcome) => html`<button type="button" @click=${() => this.send([...this.answers, outcome])}>${capital(outcome)}</button>`)}
            </div>`
          : nothing
      }`;
  }
}
