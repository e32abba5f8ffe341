import { Status, type Mirror } from "@woundledger/client";
import { STATUSES } from "@woundledger/components";
import { Links, type Piece } from "@woundledger/vtt";
import { host, ID, type Actor } from "./host";
import { vault } from "./settings";
import { leading, seat } from "./table";

/** The statuses that show on a token, and the name of each one's picture. */
const MARKS = new Map([
  [Status.HURT, "hurt"],
  [Status.INCAPACITATED, "incapacitated"],
  [Status.DYING, "dying"],
  [Status.GONE, "gone"],
  [Status.DEAD, "dead"],
]);

export const linksOf = (mirror: Mirror) => new Links(mirror, vault);

export const pieceOf = (actor: Actor, name = actor.name): Piece => ({
  id: actor.uuid,
  name,
  shared: actor.getFlag(ID, "link"),
  share: (link) => actor.setFlag(ID, "link", link),
});

/** Late, since a game system may replace the list as it starts. Foundry 14 keys it by id, and still takes `push`. */
export function registerStatuses(): void {
  for (const [status, mark] of MARKS) {
    const img = `modules/${ID}/${mark}.svg`;
    host.CONFIG.statusEffects.push({ id: `${ID}-${mark}`, name: STATUSES[status].word, img, hud: false });
  }
}

/** Brings every actor's link and status up to date. */
export async function markActors(): Promise<void> {
  if (!seat.mirror || !host.game.user.isGM) return;
  await linksOf(seat.mirror).release(actors().map((actor) => pieceOf(actor)));
  for (const actor of actors()) {
    const mirror = leading();
    if (mirror) await mark(actor, mirror);
  }
}

async function mark(actor: Actor, mirror: Mirror): Promise<void> {
  const characterId = linksOf(mirror).shared(pieceOf(actor)) ?? "";
  // Everyone sees a status effect, so a concealed character keeps the one that they had.
  if (mirror.campaign.concealedCharacterIds.includes(characterId)) return;
  const shown = mirror.sheets.get(characterId)?.status;
  for (const [status, mark] of MARKS) {
    const [id, active] = [`${ID}-${mark}`, status === shown];
    if (actor.statuses.has(id) !== active)
      await actor.toggleStatusEffect(id, { active, overlay: status === Status.DEAD });
  }
}

/** An unlinked token has an actor of its own, which Foundry makes on demand: so only the scenes in use count. */
function actors(): Actor[] {
  const scenes = host.game.scenes.contents.filter(({ active, isView }) => active || isView);
  const onScenes = scenes.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  return [...new Set([...host.game.actors.contents, ...onScenes])];
}
