import { fromJson, toJson, type JsonObject, type JsonValue } from "@bufbuild/protobuf";
import { CommandSchema, SheetSchema, UpdateSchema, type Mirror } from "@woundledger/client";
import { commandOf, openCommand } from "@woundledger/components";
import { linksOf, pieceOf } from "./actors";
import { host, type Actor, type Token } from "./host";
import { save, setting } from "./settings";
import { seat } from "./table";
import { openBoard, openSheet } from "./windows";

/** Calls to `rest` this close together are one rest. */
const ONE_REST_MILLIS = 10_000;

/** A token, an actor, or a character's id. */
type Who = Token | Actor | string;

/** What macros get, as `game.modules.get("woundledger").api`. Messages go in and out as protobuf JSON. */
export const api = {
  openBoard,
  openSheet: (who: Who) => openSheet(idOf(who)),
  hit: (who: Who, hit?: JsonObject) => play("recordHit", who, hit),
  treat: (who: Who, treatment?: JsonObject) => play("treat", who, treatment),

  sheet(who: Who): JsonValue | undefined {
    const sheet = mirror().sheets.get(idOf(who));
    return sheet && toJson(SheetSchema, sheet);
  },

  async send(command: JsonObject): Promise<JsonValue> {
    return toJson(UpdateSchema, await mirror().send(fromJson(CommandSchema, command)));
  },

  /** For a hook that fires once for each player, or in each browser. */
  async rest(hours: number): Promise<void> {
    if (!(Number.isFinite(hours) && hours > 0))
      throw new RangeError("Say how many hours the rest takes: rest(8).");
    const { user, time } = host.game;
    if (!user.isGM || Math.abs(time.serverTime - setting("rested")) < ONE_REST_MILLIS) return;
    // Calls that come too soon to see the mark all set the same time.
    const until = time.worldTime + Math.round(hours * 3600);
    await save("rested", time.serverTime);
    await time.set(until);
  },
};

/** With no fields, it opens the form. */
async function play(
  kind: "recordHit" | "treat",
  who: Who,
  fields?: JsonObject,
): Promise<JsonValue | undefined> {
  const characterId = idOf(who);
  if (fields) return api.send({ [kind]: { characterId, [mirror().ruleset.name]: fields } });
  const update = await openCommand(mirror(), commandOf(kind, { characterId }));
  return update && toJson(UpdateSchema, update);
}

function mirror(): Mirror {
  if (!seat.mirror)
    throw new Error(seat.failure || "Woundledger is not connected. Open its board, and paste your token.");
  return seat.mirror;
}

function idOf(who: Who | undefined): string {
  if (typeof who === "string") return who;
  if (!who) throw new Error("Select a token first.");
  const actor = "actor" in who ? who.actor : who;
  const characterId = actor && linksOf(mirror()).of(pieceOf(actor));
  if (!characterId)
    throw new Error(`${who.name} is not linked to a character. Link them from the token's HUD.`);
  return characterId;
}
