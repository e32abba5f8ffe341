import { enumToJson } from "@bufbuild/protobuf";
import { Location, LocationSchema, type Sheet } from "@woundledger/client/gen/survival/v1/survival_pb";
import { css, html, nothing, svg } from "lit";
import { signed } from "../words";
import type { Subject } from "./picture";

const ARM = "M62 76c-11 2-16 10-18 22l-6 44-9 46 13 3 13-45 7-28z";
const LEG = "M70 186l28 14-4 68-3 70H77l-6-68-5-50z";
const HAND = "M28 192l13 3 1 12-5 17-12 1-4-13z";
const FOOT = "M77 342h14l2 18H67l1-7z";
const MIRRORED = "matrix(-1 0 0 1 200 0)";

/** The figure faces the reader, so its right side is on the left. Its back is the small torso beside it. */
const PARTS: { location: Location; name: string; left?: string; right?: string; mark: [number, number] }[] = [
  {
    location: Location.HEAD,
    name: "head",
    right: "M100 6c13 0 20 9 20 22 0 15-9 26-20 26S80 43 80 28c0-13 7-22 20-22z",
    mark: [100, 29],
  },
  { location: Location.NECK, name: "neck", right: "M90 55q10 6 20 0l1 9 10 6H79l10-6z", mark: [100, 64] },
  { location: Location.CHEST, name: "chest", right: "M66 74h68v42l-4 18H70l-4-18z", mark: [100, 104] },
  {
    location: Location.ABDOMEN,
    name: "abdomen",
    right: "M71 138h58l-1 18 2 25-30 15-30-15 2-25z",
    mark: [100, 163],
  },
  { location: Location.RIGHT_ARM, name: "right arm", right: ARM, mark: [49, 126] },
  { location: Location.LEFT_ARM, name: "left arm", left: ARM, mark: [151, 126] },
  { location: Location.RIGHT_LEG, name: "right leg", right: LEG, mark: [82, 244] },
  { location: Location.LEFT_LEG, name: "left leg", left: LEG, mark: [118, 244] },
  {
    location: Location.HANDS_FEET,
    name: "hands and feet",
    left: HAND + FOOT,
    right: HAND + FOOT,
    mark: [31, 209],
  },
  {
    location: Location.BACK,
    name: "back",
    right: "M152 286l13-5h10l13 5-3 26-2 22h-26l-2-22zM170 285v45",
    mark: [170, 308],
  },
];

export const bodyMapStyles = css`
  figure.body-map {
    flex: 1 0 210px;
    justify-items: center;
    gap: 2px;
    text-align: center;
  }
  .body-map svg {
    width: 182px;
  }
  .body-map path {
    fill: var(--card);
    stroke: var(--edge);
    stroke-width: 1.4;
    stroke-linejoin: round;
  }
  .body-map .wounded path {
    fill: color-mix(in srgb, var(--tone) calc(var(--level) * 20%), var(--card));
    stroke: var(--tone);
  }
  .body-map circle {
    fill: var(--tone);
    stroke: var(--card);
    stroke-width: 2;
  }
  .body-map text {
    fill: var(--muted);
    font-size: 11px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .body-map .wounded text {
    fill: var(--card);
    font-size: 13px;
  }
  .body-map .good circle {
    fill: var(--card);
    stroke: var(--tone);
  }
  .body-map .good text {
    fill: var(--tone);
  }
  .body-map [role="button"] {
    outline: none;
    cursor: pointer;
  }
  .body-map [role="button"]:is(:hover, :focus-visible) path {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
`;

export function bodyMap({ wounds, penalty }: Sheet, { hit }: Subject) {
  const parts = PARTS.map(({ location, name, left, right, mark: [x, y] }) => {
    const wound = wounds.find((wound) => wound.location === location);
    const state = wound ? `Level ${wound.level}, ${wound.care ? "treated" : "untreated"}` : "no wound";
    const strike = () => hit?.({ location: enumToJson(LocationSchema, location) as string });
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      strike();
    };
    return svg`<g class=${wound ? `wounded ${wound.care ? "good" : "grave"}` : ""} style="--level: ${wound?.level ?? 0}"
      role=${hit ? "button" : "img"} tabindex=${hit ? 0 : nothing} @click=${strike} @keydown=${press}>
      <title>${name}: ${state}</title>
      ${right && svg`<path d=${right} />`}
      ${left && svg`<path d=${left} transform=${MIRRORED} />`}
      ${wound && svg`<circle cx=${x} cy=${y} r="11" /><text x=${x} y=${y}>${wound.level}</text>`}
    </g>`;
  });
  return html`<figure class="body-map" aria-label="Body map">
    <svg viewBox="0 0 200 366">
      ${parts}
      <g aria-hidden="true">
        <text x="30" y="60">R</text>
        <text x="170" y="60">L</text>
        <text x="170" y="346">back</text>
      </g>
    </svg>
    <figcaption class="small muted">
      ${penalty ? html`<b>${signed(penalty)}</b> to every roll` : "No penalty"}
    </figcaption>
  </figure>`;
}
