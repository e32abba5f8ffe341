import { count } from "@woundledger/client";
import type { Row, Sheet } from "@woundledger/client/gen/fourcolor/v1/fourcolor_pb";
import { css, html, nothing } from "lit";

const FACES = 100;

export const masterTableStyles = css`
  .bands {
    display: flex;
    gap: 2px;
    height: 30px;
    margin-bottom: 6px;
    padding: 2px;
    border-radius: 4px;
    background: var(--edge);
  }
  .key {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(92px, 1fr));
    gap: 2px;
    font-size: 12.5px;
  }
  .swatch {
    display: inline-block;
    width: 11px;
    height: 11px;
    border: 1px solid var(--edge);
  }
  .Black {
    background: #1b1b1f;
  }
  .Red {
    background: radial-gradient(#0003 25%, #0000 30%) 0 0 / 5px 5px #d2302c;
  }
  .Blue {
    background: repeating-linear-gradient(-45deg, #fff4 0 1px, #0000 1px 5px) #1f66c4;
  }
  .Yellow {
    background: #f6cb2f;
  }
`;

export function masterTable({ fortitudeRow, injuryRow, rowsLost, turnsLeft }: Sheet) {
  return html`<figure aria-label="Master Table">
    ${fortitudeRow && tableRow(rowsLost ? `Fortitude, ${count(rowsLost, "row")} lost` : "Fortitude", fortitudeRow)}
    ${injuryRow && injuryRow.number !== fortitudeRow?.number ? tableRow("Against injury", injuryRow) : nothing}
    ${turnsLeft ? html`<p class="notice grave">Dead in <b>${count(turnsLeft, "turn")}</b> without aid.</p>` : nothing}
  </figure>`;
}

function tableRow(heading: string, { label, redFrom, blueFrom, yellowFrom }: Row) {
  const bands = [
    { color: "Black", from: 0, until: redFrom },
    { color: "Red", from: redFrom, until: blueFrom },
    { color: "Blue", from: blueFrom, until: yellowFrom },
    { color: "Yellow", from: yellowFrom, until: FACES },
  ].filter(({ from, until }) => until > from);
  return html`<div>
    <p class="eyebrow">${heading} · row ${label}</p>
    <div class="bands">
      ${bands.map(({ color, from, until }) => html`<span class=${color} style="flex: ${until - from}"></span>`)}
    </div>
    <div class="key">
      ${bands.map(({ color, from, until }) => html`<span><i class="swatch ${color}"></i> <b>${color}</b> ${from === until - 1 ? from : `${from}–${until - 1}`}</span>`)}
    </div>
  </div>`;
}
