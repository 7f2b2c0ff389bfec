const BEAT_MS = 1000;
/** Counted in beats and not by the clock, so that a pause of this process is not blamed on the server. */
const MOST_SILENT_BEATS = 4;

type Watched = {
  ping(): Promise<unknown>;
  onAnswer(): Promise<void>;
  /** Must make the ping that is under way fail. */
  onSilence(): void;
};

/** Notices a server that has gone silent, which TCP would take many minutes to report. */
export class Heartbeat {
  /** From the silence until a ping succeeds. */
  isSilent = false;
  private unanswered: number | undefined;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS).unref();

  constructor(private readonly watched: Watched) {}

  stop(): void {
    clearInterval(this.timer);
  }

  private async beat(): Promise<void> {
    if (this.unanswered !== undefined) {
      if (++this.unanswered !== MOST_SILENT_BEATS) return;
      this.isSilent = true;
      return this.watched.onSilence();
    }
    this.unanswered = 0;
    try {
      await this.watched.ping();
      this.isSilent = false;
      await this.watched.onAnswer();
    } catch {
      // A refusal reaches the queries by itself.
    }
    this.unanswered = undefined;
  }
}
