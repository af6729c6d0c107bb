import { Emitter } from 'crownhead';

/** Something that the person can do about a notice. */
export interface NoticeAction {
  readonly label: string;
  run(): unknown;
}

/** A message above or over whichever screen is shown. A warning stays until it is closed; news goes by itself. */
export interface Notice {
  readonly kind: 'warning' | 'news';
  readonly message: string;
  readonly action?: NoticeAction | undefined;
}

const NEWS_MS = 5000;
const NEWS_WITH_ACTION_MS = 12_000;
const MOST_WARNINGS = 2;

export class Notices extends Emitter<{ change: undefined }> {
  #shown: readonly Notice[] = [];
  #newsTimer: ReturnType<typeof setTimeout> | undefined;

  get shown(): readonly Notice[] {
    return this.#shown;
  }

  warn(message: string, action?: NoticeAction): Notice {
    const notice: Notice = { kind: 'warning', message, action };
    const others = this.#shown.filter((other) => other.kind === 'warning' && other.message !== message);
    this.#show([...others, notice].slice(-MOST_WARNINGS));
    return notice;
  }

  tell(message: string, action?: NoticeAction): void {
    const notice: Notice = { kind: 'news', message, action };
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => this.close(notice), action ? NEWS_WITH_ACTION_MS : NEWS_MS);
    this.#show([...this.#shown.filter(({ kind }) => kind === 'warning'), notice]);
  }

  close(notice: Notice | undefined): void {
    this.#show(this.#shown.filter((other) => other !== notice));
  }

  #show(notices: Notice[]): void {
    this.#shown = notices;
    this.emit('change');
  }
}
