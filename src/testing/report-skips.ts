import { hasBrowser } from "./browser.js";
import { hasServerPrograms } from "./own-servers.js";
import { hasServers } from "./servers.js";
import { canMountDisk } from "./small-disk.js";

/** Says which suites cannot run on this machine. In CI, that is a failure. */
export default function reportSkips(): () => void {
  const skipped = [
    !hasServers && "the PostgreSQL and Meilisearch suites (set TEST_DATABASE_URL and TEST_MEILI_URL)",
    !hasServerPrograms && "the server fault suites (put initdb, pg_ctl and meilisearch on PATH)",
    !canMountDisk && "the full-disk suite (it mounts a tmpfs with `unshare -rm`, on Linux)",
    !hasBrowser && "the browser suites (put chromium on PATH, or set CHROMIUM)",
  ].filter(Boolean);
  const notice = skipped.map((suites) => `Skipped ${suites}.`).join("\n");
  if (notice && process.env.REQUIRE_ALL_SUITES) throw new Error(notice);
  return () => {
    if (notice) console.log(notice);
  };
}
