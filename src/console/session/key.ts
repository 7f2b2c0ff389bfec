const ITEM = "dq-firewall.key";
const SIGN_IN_LINK = /^#key=([^&]+)/;

/** The key lives as long as the tab, and is sent only as a header. */
export const savedKey = () => sessionStorage.getItem(ITEM);

/** Starting afresh leaves nothing in the page that another key has read. */
export function signIn(key: string): void {
  sessionStorage.setItem(ITEM, key);
  location.reload();
}

export function signOut(): void {
  sessionStorage.removeItem(ITEM);
  location.reload();
}

/** Takes the key out of the link that the first start prints. Returns whether there was one. */
export function takeKeyFromLink(): boolean {
  const [, key] = SIGN_IN_LINK.exec(location.hash) ?? [];
  if (!key) return false;
  sessionStorage.setItem(ITEM, key);
  history.replaceState(null, "", location.pathname);
  return true;
}
