import { Problem } from "../problem.js";

/** Decides whether this replica takes on more work. */
export class Admission {
  /** Set once it is shutting down: it still serves, but asks for traffic to go elsewhere. */
  isLeaving = false;
  underWay = 0;
  private finished = 0;

  constructor(private readonly most: number) {}

  /**
   * Runs a request, or refuses it if too many are under way. A check starts and ends in one go, so it keeps its place
   * until the event loop has turned: a queue for the processor is then bounded just as a queue for the database is.
   */
  async run(request: () => Promise<void>): Promise<void> {
    if (this.underWay >= this.most) throw new Problem("unavailable", "The service is overloaded. Try again.");
    this.underWay += 1;
    try {
      await request();
    } finally {
      if (this.finished++ === 0) setImmediate(this.release);
    }
  }

  private readonly release = () => {
    this.underWay -= this.finished;
    this.finished = 0;
  };
}
