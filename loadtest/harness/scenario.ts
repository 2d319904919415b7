export interface Size {
  readonly players: number;
  readonly seconds: number;
}

/** Each file in scenarios/ exports one as `scenario`, and its name is the command. */
export interface Scenario {
  readonly summary: string;
  readonly defaults: Size;
  /** Gives the figures. Processes and folders from the harness are removed afterwards. */
  run(size: Size): Promise<object>;
}

/** Standard output holds only the figures. */
export function progress(message: string): void {
  console.error(message);
}
