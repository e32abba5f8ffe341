/** Compiles only if Foundry's published types provide all that `host.ts` says that Foundry has. */
import type * as Ours from "../src/host";

type Named<Table> = { [Key in keyof Table & string as `woundledger.${Key}`]: Table[Key] };

declare global {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig extends Named<Ours.Settings> {}
  interface FlagConfig {
    Actor: { woundledger: { link: string } };
    ChatMessage: { woundledger: { whispered: Ours.Whispered } };
  }
  namespace CONFIG {
    interface Queries extends Ours.Queries {}
  }
}

game satisfies Omit<Ours.Game, "settings">;
CONFIG satisfies Ours.Foundry["CONFIG"];
Hooks satisfies Ours.Foundry["Hooks"];

declare const listeners: Ours.HookTable;
listeners satisfies { [Name in keyof Ours.HookTable]: Hooks.Function<Name> };

// A setting's type depends on its key, so each kind is used as the module uses it.
declare const settings: { [Key in keyof Ours.Settings]: Ours.SettingConfig<Key> };
game.settings.register("woundledger", "pact", settings.pact);
game.settings.register("woundledger", "jumpHours", settings.jumpHours);
game.settings.register("woundledger", "driveClock", settings.driveClock);
game.settings.get("woundledger", "pact") satisfies Ours.Pact;
game.settings.set("woundledger", "told", 1) satisfies Promise<unknown>;

// A window's hooks are protected, so they are checked by overriding them.
declare const options: Ours.WindowOptions;
declare const ours: Ours.Application;
class Pane extends foundry.applications.api.ApplicationV2 implements Ours.Application {
  constructor() {
    super(options);
  }
  override _renderHTML = ours._renderHTML;
  override _replaceHTML = ours._replaceHTML;
}
declare const menu: Omit<Ours.MenuConfig, "type">;
game.settings.registerMenu("woundledger", "board", { ...menu, type: Pane });

// If the types failed to load and became `any`, these would compile, and so fail the check.
// @ts-expect-error
game.time satisfies { worldTime: string };
// @ts-expect-error
game.user satisfies { isActiveGm: boolean };
// @ts-expect-error
game.scenes.contents[0]!.tokens.contents[0]!.actor!.toggleStatusEffect(1);
// @ts-expect-error
CONFIG.ChatMessage.documentClass.create({ whisper: 1 });
// @ts-expect-error
((_: { document: { label: string } }) => {}) satisfies Hooks.Function<"renderTokenHUD">;
