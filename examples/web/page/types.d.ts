// What crosses between the page and the engine. The Rust side is in ../engine/src.

export type Color = "black" | "white";
export type Mode = "easy" | "medium" | "hard" | "daily";

/** `saved` is a saved session. The engine keeps nothing between requests. */
export type Request =
  | { do: "start"; level: string; seed: number }
  | { do: "daily"; date: string }
  | { do: "open"; saved: string }
  | { do: "act"; saved: string; action: string }
  | { do: "answer"; saved: string };

export type Reply = { view: View } | { error: string };

export interface Spot {
  name: string;
  stone: Color | null;
  /** Whether the person may play here now. */
  playable: boolean;
  star: boolean;
  dead: boolean;
  unsettled: boolean;
  territory: Color | null;
}

export interface Ending {
  /** Such as "B+3.5". */
  result: string;
  winner: Color | null;
  points: number;
  /** Null after resigning. */
  count: { black: number; white: number; margin: number } | null;
}

export interface View {
  saved: string;
  sgf: string;
  date: string | null;
  /** From the top left. */
  rows: Spot[][];
  /** The last move: a point or "pass". */
  last: string | null;
  captures: Record<Color, number>;
  komi: number;
  thinking: boolean;
  canUndo: boolean;
  undos: number;
  undoCost: number;
  ending: Ending | null;
}
