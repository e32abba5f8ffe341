import { UNITS } from "@woundledger/client";
import { html, LitElement, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";

const DAY = 86_400;

/** Takes a span as a number and a unit, or a moment as a day and a time. Sends `change` as `value` changes. */
@customElement("wl-duration")
export class DurationInput extends LitElement {
  /** In protobuf JSON, such as `3600s`. */
  @property() value?: string;
  @property() label = "";
  @property({ type: Boolean }) moment = false;
  @property({ type: Boolean }) required = false;

  private typed?: string;

  // With no shadow root, its inputs belong to the form around it.
  protected override createRenderRoot() {
    return this;
  }

  private get inputs() {
    return [...this.querySelectorAll("input, select")] as [HTMLInputElement, HTMLInputElement];
  }

  protected override updated(changed: PropertyValues): void {
    // What the user typed stays as typed: 24 hours must not turn into 1 day on the way to 240.
    if (this.value === this.typed && !changed.has("moment")) return;
    const [first, second] = this.inputs;
    const total = parseInt((this.typed = this.value) ?? "");
    if (Number.isNaN(total)) {
      [first.value, second.value] = ["", this.moment ? "00:00" : "3600"];
    } else if (this.moment) {
      [first.valueAsNumber, second.valueAsNumber] = [
        Math.floor(total / DAY) + 1,
        ((total % DAY) - (total % 60)) * 1000,
      ];
    } else {
      const [, size] = UNITS.find(([, size]) => total % size === 0)!;
      [first.valueAsNumber, second.value] = [total / size, String(size)];
    }
  }

  private read(): void {
    const [{ valueAsNumber: number }, second] = this.inputs;
    const total = this.moment
      ? (number - 1) * DAY + (second.valueAsNumber || 0) / 1000
      : number * Number(second.value);
    this.value = this.typed = Number.isNaN(total) ? undefined : `${Math.round(total)}s`;
    this.dispatchEvent(new Event("change"));
  }

  protected override render() {
    return html`<div class="row" @input=${this.read}>
      ${
        this.moment
          ? html`Day
              <input type="number" min="1" aria-label="${this.label}: day" ?required=${this.required} /> at
              <input type="time" aria-label="${this.label}: time" />`
          : html`<input
                type="number"
                min="0"
                step="any"
                aria-label=${this.label}
                ?required=${this.required}
              />
              <select aria-label="${this.label}: unit">
                ${UNITS.map(([unit, size]) => html`<option value=${size}>${unit}s</option>`)}
              </select>`
      }
    </div>`;
  }
}
