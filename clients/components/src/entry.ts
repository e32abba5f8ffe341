import {
  count,
  moment,
  Role,
  RollSource,
  seconds,
  type Entry,
  type Event,
  type Roll,
} from "@woundledger/client";
import { css, html, nothing } from "lit";
import { capital, told, untimed } from "./words";

const MOST_EVENTS = 6;

const SOURCES: Record<RollSource, string> = {
  [RollSource.UNSPECIFIED]: "",
  [RollSource.SERVER]: "server dice",
  [RollSource.SEEDED]: "seeded dice",
  [RollSource.TYPED]: "real dice",
  [RollSource.DECLARED]: "declared",
};

export const entryStyles = css`
  .event {
    margin-top: 4px;
  }
  .at {
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
  }
  .roll {
    gap: 3px 5px;
    margin: 4px 0 6px;
    color: var(--muted);
    font-size: 12px;
  }
  .face {
    min-width: 22px;
    padding: 0 4px;
    border: 1px solid var(--edge);
    border-radius: 5px;
    background: var(--card);
    color: var(--ink);
    font-weight: 600;
    text-align: center;
  }
  .face small {
    margin-right: 3px;
    color: var(--muted);
    font-size: 10px;
    font-weight: 400;
  }
  blockquote {
    margin: 4px 0 0;
    font: italic 15px/1.35 var(--display);
    white-space: pre-wrap;
  }
`;

/** Who sent an entry, and the game time after it. */
export function byline({ actor, clock }: Entry, timed: boolean): string {
  const who = actor?.role === Role.ADMIN ? "GM" : actor?.name;
  return [timed || seconds(clock) ? moment(seconds(clock)) : "", who].filter(Boolean).join(" · ");
}

/** An entry's sentences, rolls and note. A long one is folded. */
export function entryBody(entry: Entry) {
  const events = told(entry);
  const tell = (some: Event[]) => some.map((event) => eventLine(event, entry));
  const rest = events.length > MOST_EVENTS + 1 ? events.splice(MOST_EVENTS) : [];
  return html`${tell(events)}
  ${
    rest.length
      ? html`<details>
          <summary>${count(rest.length, "more event")}</summary>
          ${tell(rest)}
        </details>`
      : nothing
  }
  ${entry.redacted && !events.length ? html`<p class="event muted">Something concealed happens.</p>` : nothing}
  ${entry.note ? html`<blockquote>${entry.note}</blockquote>` : nothing}`;
}

function eventLine(event: Event, entry: Entry) {
  const earlier = seconds(event.clock) !== seconds(entry.clock);
  return html`<p class="event">
      ${earlier ? html`<span class="at">${moment(seconds(event.clock))}</span>` : nothing} ${untimed(event)}
    </p>
    ${event.rolls.map(rollLine)}`;
}

/** The dice as they fell. The sentence above them has the arithmetic. */
function rollLine({ purpose, dice, faces, outcome, source }: Roll) {
  const thrown = dice.slice(0, faces.length).map(({ sides, fromZero, reason }, index) => {
    const die = fromZero && sides === 100 ? "d%" : `d${sides}`;
    return html`<span class="face" title=${reason || nothing}><small>${die}</small> ${faces[index]}</span>`;
  });
  return html`<p class="roll row" title=${capital(purpose)}>
    ${thrown}<b>${capital(outcome)}</b><span>· ${SOURCES[source]}</span>
  </p>`;
}
