import { create, type JsonObject, type JsonValue, type MessageInitShape } from "@bufbuild/protobuf";
import { FormFieldSchema, type FieldKind, type FormField } from "@woundledger/client";

/** A form's field. `moment` draws a duration as a day and a time, and `minor` folds it under "More options". */
export type Field = FormField & { moment?: boolean; minor?: boolean };

type Extras = Omit<MessageInitShape<typeof FormFieldSchema>, "$typeName"> & Pick<Field, "moment" | "minor">;

/** A field that every game's command has, and so `ListRulesets` does not describe. */
export function field(name: string, label: string, kind: FieldKind, extras: Extras = {}): Field {
  const { moment, minor, ...rest } = extras;
  return { ...create(FormFieldSchema, { name, label, kind, max: 200n, ...rest }), moment, minor };
}

export const asObject = (value?: JsonValue): JsonObject =>
  value && typeof value === "object" && !Array.isArray(value) ? value : {};

export const valueAt = (value: JsonObject, path: string[]): JsonObject =>
  path.reduce((inner, name) => asObject(inner[name]), value);

/** A copy with the value at the path replaced, or left out if it is undefined. */
export function withValue(value: JsonObject, [name, ...rest]: string[], inner?: JsonValue): JsonObject {
  if (name === undefined) return asObject(inner);
  const copy = { ...value };
  const next = rest.length ? withValue(asObject(value[name]), rest, inner) : inner;
  if (next === undefined) delete copy[name];
  else copy[name] = next;
  return copy;
}

/** A form holds `null` for a row or a choice that is not filled in yet. A request holds nothing there. */
export function withoutBlanks(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(withoutBlanks);
  if (value === null || typeof value !== "object") return value;
  const filled = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(filled.map(([name, inner]) => [name, withoutBlanks(inner)]));
}

/** Only the fields that differ, so that an edit never overwrites what someone else changed meanwhile. */
export function changes(before: JsonObject, after: JsonObject): JsonObject {
  const differs = ([name, value]: [string, JsonValue]) =>
    JSON.stringify(value) !== JSON.stringify(before[name]);
  return Object.fromEntries(Object.entries(after).filter(differs));
}
