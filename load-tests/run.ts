// Times the service through its API. `npm run bench -- --help` lists the options.
import { Option, program } from "commander";
import { createInstallation, type SetUp } from "../src/testing/servers.js";
import { Bench, whole } from "./service/bench.js";
import { fillMaster, SCENARIOS } from "./service/scenarios.js";
import { Workload } from "./service/workload.js";

type Options = { records: number; setUp: SetUp; oneCity?: boolean; seconds: number; seed: number; only?: string[] };

const {
  records,
  setUp,
  oneCity = false,
  seconds,
  seed,
  only,
} = program
  .option("--records <count>", "records in the master", Number, 100_000)
  .addOption(
    new Option("--set-up <name>", "all but embedded need TEST_DATABASE_URL; servers needs TEST_MEILI_URL too")
      .choices(["embedded", "postgres", "servers"])
      .default("embedded"),
  )
  .option("--one-city", "everyone lives in one dense city")
  .option("--seconds <count>", "length of each timed run", Number, 10)
  .option("--seed <number>", "seed of the generated people", Number, 1)
  .addOption(new Option("--only <scenario...>", "run only these").choices(Object.keys(SCENARIOS)))
  .parse()
  .opts<Options>();

const installation = await createInstallation(setUp);
const bench = await Bench.start(installation, new Workload(records, oneCity, seed), seconds);
const report = (work: string, figure: string) => console.log(`${work.padEnd(48)} ${figure}`);
try {
  console.log(`${whole(records)} records, ${setUp}${oneCity ? ", one city" : ""}`);
  await fillMaster(bench, report);
  for (const [name, scenario] of Object.entries(SCENARIOS))
    if (only?.includes(name) ?? true) await scenario(bench, report);
} finally {
  await bench.stop();
  await installation.remove();
}
