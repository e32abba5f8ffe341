/** What the browser remembers, and what the address bar says. */

const TOKEN = "woundledger.token";
const SCHEME = "woundledger.scheme";

const address = () => new URLSearchParams(location.hash.slice(1));

/** Moves a link's token out of the address bar, where anyone at the table could read it. */
export function takeTokenFromAddress(): void {
  const rest = address();
  const token = rest.get("token");
  if (token === null) return;
  keepToken(token);
  rest.delete("token");
  history.replaceState(null, "", rest.size ? `#${rest.toString()}` : location.pathname);
}

/** A tab keeps its own token, so that a GM can try a player's link. A new tab takes the latest. */
export function keptToken(): string {
  const token = sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN) ?? "";
  sessionStorage.setItem(TOKEN, token);
  return token;
}

export function keepToken(token: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(TOKEN, token);
}

export const serverUrl = () => new URL(".", location.href).href;

export const linkFor = (token: string) => `${serverUrl()}#${new URLSearchParams({ token }).toString()}`;

export const addressOf = (campaign: string) => `#${new URLSearchParams({ campaign }).toString()}`;

export const addressedCampaign = () => address().get("campaign") ?? "";

export function applyScheme(): void {
  document.documentElement.style.colorScheme = localStorage.getItem(SCHEME) ?? "";
}

/** Light for dark, or dark for light. Going back to the system's own follows the system again. */
export function switchScheme(): void {
  if (localStorage.getItem(SCHEME)) localStorage.removeItem(SCHEME);
  else localStorage.setItem(SCHEME, matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark");
  applyScheme();
}
