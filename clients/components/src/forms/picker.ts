import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";

export interface Option {
  value: string;
  label: string;
  help?: string;
}

interface Picker {
  /** Unique within the form. */
  id: string;
  label: string;
  options: Option[];
  required?: boolean;
  /** What choosing none is called. Left out: "Leave out". */
  none?: string;
}

/** Up to this many options are all in view, one click each. More go in a list. */
const MOST_CHIPS = 12;

const valueOf = (event: Event) => (event.target as HTMLSelectElement).value;

function chip(
  { id, required }: Picker,
  type: "radio" | "checkbox",
  option: Option,
  on: boolean,
  toggle: () => void,
) {
  return html`<label class="chip ${option.value ? "" : "none"}" title=${option.help || nothing}>
    <input
      type=${type}
      name=${id}
      ?required=${required && type === "radio"}
      .checked=${live(on)}
      @change=${toggle}
    />
    <span>${option.label}</span>
  </label>`;
}

/** One of the options, or none unless it is required. */
export function pickOne(picker: Picker, chosen: string | undefined, set: (value?: string) => void) {
  const none = { value: "", label: picker.none ?? "Leave out" };
  if (picker.options.length > MOST_CHIPS) {
    return html`<select
      aria-label=${picker.label}
      ?required=${picker.required}
      @change=${(event: Event) => set(valueOf(event) || undefined)}
    >
      ${[picker.required ? { value: "", label: "Choose…" } : none, ...picker.options].map(
        ({ value, label }) =>
          html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${label}</option>`,
      )}
    </select>`;
  }
  return html`<div class="row">
    ${[...picker.options, ...(picker.required ? [] : [none])].map((option) =>
      chip(picker, "radio", option, option.value === (chosen ?? ""), () => set(option.value || undefined)),
    )}
  </div>`;
}

/** Any of the options, in the order that they were chosen. */
export function pickMany(picker: Picker, chosen: string[], set: (values: string[]) => void) {
  const few = picker.options.length <= MOST_CHIPS;
  const toggle = (value: string) =>
    set(chosen.includes(value) ? chosen.filter((v) => v !== value) : [...chosen, value]);
  const rest = picker.options.filter(({ value }) => !chosen.includes(value));
  return html`<div class="row">
    ${picker.options
      .filter(({ value }) => few || chosen.includes(value))
      .map((option) =>
        chip(picker, "checkbox", option, chosen.includes(option.value), () => toggle(option.value)),
      )}
    ${
      few
        ? nothing
        : html`<select
            aria-label="Add to ${picker.label}"
            .value=${live("")}
            @change=${(event: Event) => toggle(valueOf(event))}
          >
            <option value="">Add…</option>
            ${rest.map(({ value, label }) => html`<option value=${value}>${label}</option>`)}
          </select>`
    }
  </div>`;
}
