// What the page and the game's worker say to each other. The game runs and draws in the worker, so
// nothing that it does can freeze the page.

export type Action =
  | "jump"
  | "turn"
  | "zoom"
  | "dent"
  | "hold"
  | "let-go"
  | "throw"
  | "rain"
  | "undo"
  | "reset"
  | "pause"
  | "step";

export interface Screen {
  width: number;
  height: number;
  density: number;
  dark: boolean;
}

/** Right and ahead, then how fast to look right and down. */
export type Steering = [number, number, number, number];

export type Order =
  | { kind: "canvas"; canvas: OffscreenCanvas; fullQuality: boolean }
  | { kind: "screen"; screen: Screen }
  | { kind: "steer"; steering: Steering }
  | { kind: "act"; action: Action; x: number; y: number }
  | { kind: "set"; name: string; value: string }
  | { kind: "open"; link: string }
  | { kind: "stage"; name: string }
  | { kind: "files"; files: File[] }
  | { kind: "place"; up: string; doublings: number }
  | { kind: "export"; format: "glb" | "obj" }
  | { kind: "share" };

/** What `Playground.report` gives. */
export interface GameState {
  settings: Record<string, string>;
  placement: { up: string; doublings: number } | null;
  center: [number, number, number];
  grounded: boolean;
  paused: boolean;
  steps: number;
  triangles: number;
  dents: number;
  spheres: number;
  moving: number;
  notice: string | null;
  tested: number;
  boxes: number;
  slowed: boolean;
  /** How many triangles are drawn the classic way, if that is not all of them. */
  limited: number | null;
}

export interface State extends GameState {
  calls: number;
  bytes: number;
  milliseconds: number;
  /** Frames drawn, and bytes sent, since the page opened. */
  frames: number;
  totalBytes: number;
  resting: boolean;
  /** How many of the page's orders have been carried out or refused. */
  answered: number;
  /** The name of the reader's file, if that is the stage. */
  file: string | null;
}

/** A key of `playground.toml`'s messages, and the values that go in it. */
export interface Message {
  key: string;
  details: string[];
  file?: string;
}

export type News =
  | { kind: "state"; state: State }
  | { kind: "drawn"; backend: string }
  | { kind: "needs-canvas" }
  | { kind: "progress"; done: number | null }
  | { kind: "refused"; message: Message }
  | { kind: "failed"; key: "no-gpu" | "crashed" }
  | { kind: "exported"; name: string; contents: Blob }
  | { kind: "link"; link: string };
