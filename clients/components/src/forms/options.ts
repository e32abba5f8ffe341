import { FieldKind, Status } from "@woundledger/client";
import { capital } from "../words";
import type { Field } from "./field";
import type { Context } from "./form";
import type { Option } from "./picker";

/** What a field can be set to, if that is a closed list. */
export function optionsOf(field: Field, { mirror, characterId }: Context): Option[] | undefined {
  switch (field.kind) {
    case FieldKind.CHOICE:
      return field.choices.map(({ name, label, help }) => ({ value: name, label: capital(label), help }));
    case FieldKind.INJURY:
      return (mirror?.sheets.get(characterId ?? "")?.injuries ?? []).map(({ injuryId, name, location }) => ({
        value: injuryId,
        label: capital(location && !name.includes(location) ? `${name} (${location})` : name),
      }));
    case FieldKind.CHARACTER:
    case FieldKind.ACTOR:
      return [...(mirror?.sheets.values() ?? [])]
        .filter((sheet) => sheet.status !== Status.DEAD)
        .filter((sheet) => field.kind === FieldKind.CHARACTER || mirror!.rights.actsAs(sheet.characterId))
        .map((sheet) => ({ value: sheet.characterId, label: sheet.name }))
        .sort((a, b) => a.label.localeCompare(b.label));
    default:
      return undefined;
  }
}

/** What characters already have in a text field of this name, such as their teams, to save typing it. */
export function knownTexts({ name }: Field, { mirror }: Context): string[] {
  const values = [...(mirror?.sheets.values() ?? [])].map(({ group, profile }) => {
    const texts: Record<string, unknown> = { group, ...profile?.ruleset.value };
    return texts[name];
  });
  return [...new Set(values.filter((value) => typeof value === "string"))].filter(Boolean).sort();
}
