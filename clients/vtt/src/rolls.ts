import type { Mirror } from "@woundledger/client";

/** A key for each check that waits and that this person may answer. */
export function waitingFor(mirror: Mirror | undefined): string[] {
  if (!mirror) return [];
  return [...mirror.sheets.values()]
    .filter(({ characterId }) => mirror.rights.actsAs(characterId))
    .flatMap(({ characterId, checks }) =>
      checks.filter(({ waiting }) => waiting).map(({ checkId }) => `${characterId}/${checkId}`),
    );
}
