import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { FieldKind, type Mirror } from "@woundledger/client";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { icon } from "../icons";
import { capital, plainHelp, titled } from "../words";
import "./duration";
import type { DurationInput } from "./duration";
import { asObject, withValue, type Field } from "./field";
import { knownTexts, optionsOf } from "./options";
import { pickMany, pickOne } from "./picker";

/** What a form's fields need to know of the command that they are in. */
export interface Context {
  /** Gives the characters and injuries to choose from, and hides the fields that the caller may not fill. */
  mirror?: Mirror;
  characterId?: string;

  /** Whether the form edits values that are already there. */
  editing?: boolean;
  /** Whether nothing is required: in an edit, or in an optional group that is still empty. */
  lenient?: boolean;
  /** The path to these fields. */
  id?: string;
}

type Put<Value> = (value: Value) => void;

/** Controls for some fields, over their values in protobuf JSON. The host element needs `formStyles`. */
export function formFields(
  fields: Field[],
  value: JsonObject,
  set: Put<JsonObject>,
  context: Context,
): unknown[] {
  const open = fields.filter((field) => context.mirror?.rights.mayFill(field) ?? true);
  return open.map((field) => {
    const id = `${context.id ?? ""}.${field.name}`;
    if (!field.oneof) {
      return labelled(field, value[field.name], (next) => set(withValue(value, [field.name], next)), {
        ...context,
        id,
      });
    }
    const members = open.filter(({ oneof }) => oneof === field.oneof);
    return members[0] === field ? alternatives(members, value, set, { ...context, id }) : nothing;
  });
}

/** Fields that exclude each other: first which one, then its value. */
function alternatives(members: Field[], value: JsonObject, set: Put<JsonObject>, context: Context) {
  const chosen = members.find(({ name }) => name in value);
  const rest = chosen ? withValue(value, [chosen.name]) : value;
  const label = capital(members[0]!.oneof.replaceAll("_", " "));
  const options = members.map(({ name, label, help }) => ({ value: name, label: capital(label), help }));
  const required = !context.lenient && (members[0]!.oneof === "kind" || members[0]!.required);
  const put = (member: Field, next?: JsonValue) => set({ ...rest, [member.name]: next ?? blank(member) });
  const choose = (name?: string) => (name ? put(members.find((member) => member.name === name)!) : set(rest));
  return html`<fieldset class="field wide">
    <legend>${label}</legend>
    ${pickOne({ id: `${context.id}:oneof`, label, options, required }, chosen?.name, choose)}
    ${
      chosen && chosen.kind !== FieldKind.FLAG
        ? keyed(
            chosen,
            control({ ...chosen, required: true }, value[chosen.name], (next) => put(chosen, next), context),
          )
        : nothing
    }
    ${help(chosen, context)}
  </fieldset>`;
}

function blank({ kind }: Field): JsonValue {
  if (kind === FieldKind.GROUP) return {};
  return kind === FieldKind.FLAG ? true : null;
}

function help(field: Field | undefined, { editing }: Context) {
  // In an edit, what is left out stays as it is, whatever its default.
  const text = plainHelp(field?.help ?? "");
  return text
    ? html`<p class="help">${editing ? text.replace(/ Left out\b.*?\.(?= |$)/, "") : text}</p>`
    : nothing;
}

function labelled(
  field: Field,
  value: JsonValue | undefined,
  set: Put<JsonValue | undefined>,
  context: Context,
) {
  const label = titled(field.label);
  if (field.kind === FieldKind.FLAG && !field.threeWay) {
    const toggle = (event: Event) => set((event.target as HTMLInputElement).checked);
    return html`<div class="field">
      <label class="flag"
        ><input type="checkbox" .checked=${live(value === true)} @change=${toggle} />${label}</label
      >
      ${help(field, context)}
    </div>`;
  }
  const input = field.repeated
    ? list(field, (value ?? []) as JsonValue[], set, context)
    : control(field, value, set, context);
  if (field.kind === FieldKind.GROUP && !field.repeated && !field.required) {
    return html`<details class="field wide">
      <summary>${label}</summary>
      ${help(field, context)}${input}
    </details>`;
  }
  const narrow = !field.repeated && isNarrow(field);
  return html`<fieldset class="field ${narrow ? "" : "wide"}">
    <legend>${label}${field.required && !context.lenient ? html` <small>required</small>` : nothing}</legend>
    ${input}${help(field, context)}
  </fieldset>`;
}

function isNarrow({ kind, max }: Field): boolean {
  return kind === FieldKind.TEXT
    ? max <= 200
    : [FieldKind.NUMBER, FieldKind.FLAG, FieldKind.DURATION].includes(kind);
}

function list(field: Field, items: JsonValue[], set: Put<JsonValue[]>, context: Context) {
  const options = optionsOf(field, context);
  if (options?.length === 0) return NOTHING_TO_CHOOSE;
  if (options) return pickMany({ id: context.id!, label: field.label, options }, items as string[], set);
  return html`
    ${items.map((item, index) => {
      const put = (next?: JsonValue) => set(items.with(index, next ?? blank(field)));
      return html`<div class="item">
        ${control({ ...field, required: true }, item, put, { ...context, lenient: false, id: `${context.id}.${index}` })}
        <button
          type="button"
          class="quiet"
          aria-label="Remove from ${field.label}"
          @click=${() => set(items.toSpliced(index, 1))}
        >
          ${icon("close")}
        </button>
      </div>`;
    })}
    <button type="button" aria-label="Add to ${field.label}" @click=${() => set([...items, blank(field)])}>
      ${icon("plus")} Add
    </button>
  `;
}

const NOTHING_TO_CHOOSE = html`<p class="muted">None to choose from.</p>`;

const YES_OR_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

function control(
  field: Field,
  value: JsonValue | undefined,
  set: Put<JsonValue | undefined>,
  context: Context,
): TemplateResult {
  const required = field.required && !context.lenient;
  const picker = {
    id: context.id!,
    label: titled(field.label),
    required,
    none: context.editing ? "No change" : undefined,
  };
  const text = value === undefined || value === null || typeof value === "object" ? undefined : String(value);
  const typed = (event: Event) => (event.target as HTMLInputElement).value;
  const options = optionsOf(field, context);
  if (options) return options.length ? pickOne({ ...picker, options }, text, set) : NOTHING_TO_CHOOSE;

  switch (field.kind) {
    case FieldKind.GROUP: {
      const inner = asObject(value);
      const put = (next: JsonObject) => set(Object.keys(next).length || field.required ? next : undefined);
      const lenient = context.lenient || !(field.required || Object.keys(inner).length);
      return field.fields.length
        ? html`<div class="fields group">
            ${formFields(field.fields, inner, put, { ...context, lenient })}
          </div>`
        : html``;
    }
    case FieldKind.FLAG:
      return pickOne({ ...picker, options: YES_OR_NO }, text, (next) =>
        set(next ? next === "true" : undefined),
      );
    case FieldKind.DURATION:
      return html`<wl-duration
        .label=${picker.label}
        .moment=${field.moment ?? false}
        .required=${required}
        .value=${text}
        @change=${(event: Event) => set((event.currentTarget as DurationInput).value)}
      ></wl-duration>`;
    case FieldKind.NUMBER:
      return html`<input
        type="number"
        aria-label=${picker.label}
        min=${field.min}
        max=${field.max}
        ?required=${required}
        .value=${live(text ?? "")}
        @input=${(event: Event) => set(typed(event) ? Number(typed(event)) : undefined)}
      />`;
    default: {
      const known = knownTexts(field, context);
      return isNarrow(field)
        ? html`<input
              type="text"
              aria-label=${picker.label}
              maxlength=${field.max}
              ?required=${required}
              autocomplete="off"
              list=${known.length ? `${picker.id}:known` : nothing}
              .value=${live(text ?? "")}
              @input=${(event: Event) => set(typed(event) || cleared(context))}
            /><datalist id="${picker.id}:known">
              ${known.map((text) => html`<option value=${text}></option>`)}
            </datalist>`
        : html`<textarea
            rows="2"
            aria-label=${picker.label}
            maxlength=${field.max}
            ?required=${required}
            .value=${live(text ?? "")}
            @input=${(event: Event) => set(typed(event) || cleared(context))}
          ></textarea>`;
    }
  }
}

/** In an edit, an emptied text is sent, to clear what was there. Elsewhere it is left out. */
const cleared = (context: Context) => (context.editing ? "" : undefined);

/** A form's `invalid` listener. The browser can point at a bad value only once its section is unfolded. */
export const revealInvalid = {
  capture: true,
  handleEvent(event: Event): void {
    for (const around of event.composedPath()) if (around instanceof HTMLDetailsElement) around.open = true;
  },
};
