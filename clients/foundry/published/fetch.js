// Unpacks Foundry's published types. They depend on GitHub repositories, so npm cannot simply install them.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";

const TYPES = "@league-of-foundry-developers/foundry-vtt-types";
const VERSION = "13.346.0-beta.20251209192131";

const cwd = new URL("../../node_modules/.cache/foundry-types/", import.meta.url);
if (!existsSync(new URL(VERSION, cwd))) {
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const packed = execSync(`npm pack --silent --workspaces=false --pack-destination . ${TYPES}@${VERSION}`, {
    cwd,
    encoding: "utf8",
  });
  execSync(`tar -xzf ${packed.trim()}`, { cwd });
  mkdirSync(new URL(VERSION, cwd));
}
