import { hasServers } from "./servers.js";

/** Says which suites cannot run on this machine. In CI, that is a failure. */
export default function reportSkips(): () => void {
  const skipped = [
    !hasServers && "the PostgreSQL and Meilisearch suites (set TEST_DATABASE_URL and TEST_MEILI_URL)",
  ].filter(Boolean);
  const notice = skipped.map((suites) => `Skipped ${suites}.`).join("\n");
  if (notice && process.env.REQUIRE_ALL_SUITES) throw new Error(notice);
  return () => {
    if (notice) console.log(notice);
  };
}
