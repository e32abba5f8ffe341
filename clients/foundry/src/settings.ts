import type { Vault } from "@woundledger/vtt";
import { host, ID, type SettingConfig, type Settings } from "./host";

const SETTINGS: { [Key in keyof Settings]: SettingConfig<Key> } = {
  link: { scope: "world", type: Object, default: {} },
  pact: { scope: "world", type: Object, default: { offset: 0, reached: 0, sent: 0 } },
  told: { scope: "world", type: Number, default: 0 },
  rested: { scope: "world", type: Number, default: 0 },
  driveClock: {
    scope: "world",
    type: Boolean,
    default: true,
    config: true,
    name: "World time drives the campaign's clock",
    hint: "Turn this off to move the campaign's clock by hand.",
  },
  jumpHours: {
    scope: "world",
    type: Number,
    default: 12,
    config: true,
    name: "Show the forecast before a jump of more than",
    hint: "Hours. A longer jump waits until the GM has seen the odds.",
  },
  // Players can read world settings and user flags. A client setting never leaves its browser.
  vault: { scope: "client", type: Object, default: {} },
};

export function registerSettings(onChange: () => void): void {
  const register = <Key extends keyof Settings>(key: Key) =>
    host.game.settings.register(ID, key, { ...SETTINGS[key], onChange });
  (Object.keys(SETTINGS) as (keyof Settings)[]).forEach(register);
}

export const setting = <Key extends keyof Settings>(key: Key) => host.game.settings.get(ID, key);

export const save = <Key extends keyof Settings>(key: Key, value: Settings[Key]) =>
  host.game.settings.set(ID, key, value);

export const vault: Vault = {
  get: (key) => setting("vault")[JSON.stringify(key)],
  set(key, value) {
    const kept = { ...setting("vault") };
    if (value === undefined) delete kept[JSON.stringify(key)];
    else kept[JSON.stringify(key)] = value;
    return save("vault", kept);
  },
};
