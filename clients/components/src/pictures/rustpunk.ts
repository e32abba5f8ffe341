import type { Line, Sheet } from "@woundledger/client/gen/rustpunk/v1/rustpunk_pb";
import { css, html, nothing } from "lit";
import { times } from "./picture";

export const harmBoxesStyles = css`
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    gap: 6px;
  }
  .boxes.loose {
    display: flex;
    flex-wrap: wrap;
  }
  .loose .box {
    min-height: 0;
  }
  .box {
    display: grid;
    place-content: center;
    min-height: 50px;
    padding: 6px 8px;
    border: 2px dashed var(--edge);
    border-radius: 3px;
    color: var(--muted);
    text-align: center;
  }
  .box.filled {
    border: 2px solid var(--tone);
    color: var(--ink);
    font-weight: 600;
    background: repeating-linear-gradient(
      -45deg,
      color-mix(in srgb, var(--tone) 13%, var(--card)) 0 6px,
      var(--card) 6px 12px
    );
  }
  .box small {
    font-weight: 400;
  }
`;

export function harmBoxes(sheet: Sheet) {
  return html`<figure aria-label="Harm boxes">
    ${tier("Trauma", "grave", sheet.traumas, sheet.traumaBoxes)}
    ${tier("Severe Wounds", "bad", sheet.severeWounds, sheet.severeBoxes)}
    ${tier("Minor Wounds", "warn", sheet.minorWounds)} ${tier("Conditions", "plain", sheet.conditions)}
  </figure>`;
}

function tier(heading: string, tone: string, lines: Line[], boxes = 0) {
  if (!lines.length && !boxes) return nothing;
  return html`<div class=${tone}>
    <p class="eyebrow">${heading}${boxes ? ` · ${lines.length} of ${boxes}` : nothing}</p>
    <div class="boxes ${boxes ? "" : "loose"}">
      ${times(Math.max(boxes, lines.length), (index) => box(lines[index]))}
    </div>
  </div>`;
}

function box(line?: Line) {
  if (!line) return html`<div class="box small">free</div>`;
  return html`<div class="box filled">
    ${line.name}<small>${line.mitigated ? "mitigated" : line.invoked ? "invoked" : nothing}</small>
  </div>`;
}
