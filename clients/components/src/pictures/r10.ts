import type { Sheet } from "@woundledger/client/gen/r10/v1/r10_pb";
import { css, html, nothing } from "lit";
import { icon } from "../icons";
import { times, type Subject } from "./picture";

const MOST_PIPS = 12;
const SERIOUS = 2;

export const capacityTrackStyles = css`
  .slot {
    display: grid;
    flex: 1 1 52px;
    max-width: 110px;
    place-content: center;
    justify-items: center;
    height: 58px;
    border: 2px solid var(--edge);
    border-radius: 4px 14px;
    background: var(--card);
    color: var(--muted);
    font-size: 11px;
  }
  .slot b {
    font: 700 20px/1.1 var(--display);
  }
  .slot.deadly {
    border-style: dashed;
    border-color: var(--grave);
    color: var(--grave);
  }
  .slot.taken {
    border-color: var(--tone);
    background: var(--tone);
    color: var(--card);
    font-weight: 600;
  }
  .slot .icon {
    width: 22px;
    height: 22px;
  }
  .momentum b {
    margin-right: 6px;
    font: 700 24px/1 var(--display);
  }
  .pip {
    width: 15px;
    height: 15px;
    margin: 0 3px;
    background: var(--ink);
    rotate: 45deg;
  }
`;

export function capacityTrack({ capacity, wounds, dyingAt, onTeam }: Sheet, { sheet, board }: Subject) {
  const shared = board.campaign.shared?.ruleset;
  const momentum = shared?.case === "r10" ? shared.value.momentum : 0;
  const slot = (index: number) => {
    const deadly = index + 1 >= dyingAt;
    const wound = sheet.injuries[index];
    if (!wound)
      return html`<span class="slot ${deadly ? "deadly" : ""}"
        >${deadly ? html`${icon("pulse")} dying` : html`<b>${index + 1}</b>`}</span
      >`;
    const serious = wound.level === SERIOUS;
    return html`<span class="slot taken ${deadly ? "grave" : serious ? "bad" : "warn"}" title=${wound.name}>
      ${icon(deadly ? "pulse" : serious ? "hit" : "drop")} ${serious ? "serious" : "minor"}
    </span>`;
  };
  return html`<figure aria-label="Capacity track">
    <div>
      <p class="eyebrow">Wounds · ${wounds} of ${capacity}</p>
      <div class="row">${times(Math.max(dyingAt, wounds), slot)}</div>
    </div>
    ${
      onTeam
        ? html`<div>
            <p class="eyebrow">The team's Momentum</p>
            <div class="row momentum">
              <b>${momentum}</b>${times(Math.min(momentum, MOST_PIPS), () => html`<span class="pip"></span>`)}
            </div>
          </div>`
        : nothing
    }
  </figure>`;
}
