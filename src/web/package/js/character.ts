import { finite, length } from "./check.js";
import { PlumblineError } from "./error.js";
import {
  buffer,
  contactsAt,
  numberAt,
  RECORD,
  slate,
  triangleAt,
  vectorAt,
  wasm,
} from "./memory.js";
import { counted } from "./refusal.js";
import type { Outcome, Vector } from "./results.js";
import { World } from "./world.js";

/** How a character moves. The defaults are in proportion to the radius, and given here for 0.5. */
export interface Settings {
  /** The radius of its sphere. It must be more than zero. */
  radius: number;
  /** Its downward acceleration: 20. */
  gravity: number;
  /** Its upward speed at the start of a jump: 8. A jump is `jumpSpeed² / (2 · gravity)` high. */
  jumpSpeed: number;
  /** The steepest ground that it can stand and walk on, from 0 to 89 degrees: 45. */
  maxSlope: number;
  /** The tallest step that it rolls over, up to 0.9 of the radius: 0.3. */
  stepHeight: number;
  /** How far it is pulled down to stay on ground that falls away as it walks: 0.3. */
  snapDistance: number;
}

/** The end of a fall. */
export interface Landing {
  point: Vector;
  /** The unit vector from `point` towards the character's centre. */
  normal: Vector;
  /** How fast it was falling at the moment of the touch. */
  speed: number;
  triangle: number;
}

export interface Step extends Outcome {
  jumped: boolean;
  /** Its landing, if it came down from the air. */
  landing: Landing | null;
}

/** In the order in which they lie on the slate. */
const SETTINGS = [
  "radius",
  "gravity",
  "jumpSpeed",
  "maxSlope",
  "stepHeight",
  "snapDistance",
] as const;

/**
 * A sphere that walks, jumps and lands. These fields are all of its state, and any of them may be
 * set between steps. It holds no wasm memory, so there is nothing to free.
 */
export class Character {
  /** The centre of its sphere. */
  position: Vector;
  /** Its upward speed. Set it above zero to throw it in the air. */
  verticalSpeed = 0;
  /** Whether it ended its last step on the ground. */
  grounded = false;
  settings: Settings;

  constructor(
    x: number,
    y: number,
    z: number,
    radius: number,
    settings?: Partial<Omit<Settings, "radius">>,
  ) {
    buffer();
    this.position = { x: finite("x", x), y: finite("y", y), z: finite("z", z) };
    wasm.default_settings(length("radius", radius));
    const chosen = Object.fromEntries(SETTINGS.map((name, i) => [name, numberAt(slate(), i)]));
    for (const [name, value] of Object.entries(settings ?? {})) {
      if (name === "radius" || !Object.hasOwn(chosen, name)) {
        const problem = `has no ${name}: it takes ${SETTINGS.slice(1).join(", ")}`;
        throw new PlumblineError("out-of-range", "settings", problem);
      }
      if (value !== undefined) chosen[name] = value;
    }
    this.settings = chosen as unknown as Settings;
    this.#write();
    counted(wasm.check_character());
  }

  /**
   * Lets `seconds` pass. `walkX` and `walkZ` are the velocity that it wants, in units a second.
   * `jump` is obeyed only on the ground.
   */
  step(world: World, walkX: number, walkZ: number, jump: boolean, seconds: number): Step {
    const core = World.coreOf(world);
    finite("walkX", walkX);
    finite("walkZ", walkZ);
    length("seconds", seconds);
    this.#write();
    const count = counted(wasm.step_character(core, walkX, walkZ, jump ? 1 : 0, seconds));
    const from = slate();
    this.position = vectorAt(from, 0);
    this.grounded = from[3] === 1;
    this.verticalSpeed = numberAt(from, 7);
    return {
      jumped: from[8] === 1,
      landing: from[6] === 1 ? landingAt(from, RECORD) : null,
      contacts: contactsAt(from, 2 * RECORD, count),
      exhausted: from[4] === 1,
      stuck: from[5] === 1,
    };
  }

  #write(): void {
    const state = SETTINGS.map((name) => finite(name, this.settings?.[name]));
    state.push(
      finite("position.x", this.position?.x),
      finite("position.y", this.position?.y),
      finite("position.z", this.position?.z),
      finite("verticalSpeed", this.verticalSpeed),
      this.grounded ? 1 : 0,
    );
    slate().set(state);
  }
}

function landingAt(from: Float64Array, at: number): Landing {
  return {
    point: vectorAt(from, at),
    normal: vectorAt(from, at + 3),
    speed: numberAt(from, at + 6),
    triangle: triangleAt(from, at),
  };
}
