import type { Mirror } from "@woundledger/client";
import { html } from "lit";

/** A character's sheet, with their forecast under it. */
export const sheetOf = (mirror: Mirror, characterId: string) =>
  html`<wl-sheet .mirror=${mirror} .characterId=${characterId}>
    <wl-forecast .mirror=${mirror} .characterId=${characterId}></wl-forecast>
  </wl-sheet>`;
