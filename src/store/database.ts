import { logFailure } from "../telemetry/log.js";
import type { Driver } from "./driver.js";
import { migrate } from "./migrate.js";
import { Session } from "./session.js";

export class Database extends Session {
  private constructor(private readonly driver: Driver) {
    super(driver);
  }

  /** PostgreSQL if there is a URL, else PGlite in the data directory. `prepare` is its first transaction. */
  static async open(
    { databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string },
    prepare: (session: Session) => Promise<void> = migrate,
  ): Promise<Database> {
    const database = new Database(
      databaseUrl
        ? await (await import("./postgres-driver.js")).openPostgres(databaseUrl)
        : await (await import("./pglite-driver.js")).openPglite(dataDir),
    );
    await database.transaction(prepare).catch(async (error) => {
      await database.close();
      throw error;
    });
    return database;
  }

  get isShared(): boolean {
    return this.driver.isShared;
  }

  /** Inside, use only the session given: PGlite has one connection, so a query on the database would wait for ever. */
  transaction<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.driver.transaction((connection) => work(new Session(connection)));
  }

  /** After a commit, tells the other replicas to reload. The caller reloads its own copy. */
  notify(topic: string): Promise<void> {
    return this.driver.notify(topic);
  }

  listen(topic: string, reload: () => unknown): Promise<void> {
    return this.driver.listen(topic, async () => {
      try {
        await reload();
      } catch (error) {
        logFailure(`Reloading ${topic} failed`, error);
      }
    });
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}
