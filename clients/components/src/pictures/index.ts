import { css, nothing } from "lit";
import { lineUp, lineUpStyles } from "./bloodbowl";
import { masterTable, masterTableStyles } from "./fourcolor";
import type { Subject } from "./picture";
import { capacityTrack, capacityTrackStyles } from "./r10";
import { harmBoxes, harmBoxesStyles } from "./rustpunk";
import { bodyMap, bodyMapStyles } from "./survival";

/** The game's own picture. This folder alone knows the games, and a game with no picture works without one. */
export function picture(subject: Subject): unknown {
  const figures = subject.sheet.ruleset;
  switch (figures.case) {
    case "survival":
      return bodyMap(figures.value, subject);
    case "rustpunk":
      return harmBoxes(figures.value);
    case "r10":
      return capacityTrack(figures.value, subject);
    case "bloodbowl":
      return lineUp(figures.value, subject);
    case "fourcolor":
      return masterTable(figures.value);
    default:
      return nothing;
  }
}

export const pictureStyles = [
  css`
    figure {
      display: grid;
      flex: 1 1 100%;
      min-width: 0;
      gap: 14px;
      padding: 14px;
      border-radius: var(--radius);
      background: var(--paper);
    }
    figure .eyebrow {
      margin-bottom: 6px;
    }
  `,
  bodyMapStyles,
  harmBoxesStyles,
  capacityTrackStyles,
  lineUpStyles,
  masterTableStyles,
];
