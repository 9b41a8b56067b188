// What the page and the worker that runs a reader's code say to each other.

export type Returns = "vector" | "number" | "boolean";

export interface Job {
  code: string;
  name: string;
  returns: Returns;
  /** For each case, the arguments of each of its calls. A vector is a list of three numbers. */
  cases: unknown[][][];
}

export type Fault =
  | { kind: "syntax" | "missing" | "endless" | "unloaded"; detail: string; index?: undefined }
  | { kind: "threw" | "returns"; detail: string; index: number };

/** The answers as numbers, up to the first fault. */
export interface Report {
  answers: number[][];
  fault?: Fault;
}
